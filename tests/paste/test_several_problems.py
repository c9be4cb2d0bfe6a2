"""Inputs that fit more than one problem, or none."""

from contextlib import suppress
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import example, paste
from webapp.cli import main
from webapp.paste import also_fits, read_paste
from webapp.problems import PROBLEMS
from webapp.problems.rows import InputError

BOTH = "3\n1 0 0\n0 0 2\n0 9 1\n"
SAND, BABY, SHARKS = "3\n1 2 3\n4 0 5\n6 7 8\n", "2\n1 0\n0 9\n", example("shark", "head-on")


@pytest.mark.parametrize(
    ("text", "slugs"),
    [
        (BOTH, "tornado"),
        (f"2\n{BOTH}7\n{BOTH}2\n", "tornado tornado"),
        (f"[16236] 아기 상어\n{BOTH}", "tornado"),
        (f"{SHARKS}{BOTH}", "shark tornado"),
        (f"정답\n16236\n{BOTH}", "tornado"),
        (f"16236\n{BOTH}", "baby-shark"),
        (f"{BOTH}4\n{BABY}2\n{BOTH}4\n", "baby-shark baby-shark baby-shark"),
        (f"{BOTH}{BABY}{SAND}", "tornado baby-shark tornado"),
    ],
)
def test_who_gets_an_input_that_fits_two(text, slugs):
    assert [each.problem.slug for each in read_paste(text)] == slugs.split()


@st.composite
def _tornadoes_that_look_like_others(draw):
    random, size = Random(draw(st.integers(0, 2**32))), draw(st.sampled_from([3, 3, 5]))
    cells = random.choices([0, 0, 1, 2, 3, 5], k=size * size)
    cells[0], cells[size * size // 2] = random.choice([9, 2]), 0
    return PROBLEMS["tornado"].parse(" ".join(map(str, [size, *cells]))).text


@settings(max_examples=150)
@given(
    st.lists(st.tuples(_tornadoes_that_look_like_others(), st.sampled_from(["", "2\n", "9\n"]))),
    st.sampled_from("\n "),
)
def test_later_problems_never_change_a_reading(cases, between):
    text = "".join(case + answer for case, answer in cases).replace("\n", between)
    try:
        alone = read_paste(text, PROBLEMS["tornado"])
    except InputError:
        return
    assert [(each.problem, each.case.text, each.expected) for each in read_paste(text)] == [
        (each.problem, each.case.text, each.expected) for each in alone
    ]


def test_solve_says_so_on_standard_error():
    detected = CliRunner().invoke(main, ["solve", "--lang", "en"], BOTH)
    chosen = CliRunner().invoke(main, ["solve", "--problem", "baby-shark"], BOTH)
    assert "also fits Baby shark" in detected.stderr
    assert (detected.stdout, chosen.stdout, chosen.stderr) == ("13\n", "8\n", "")


def test_editing_keeps_the_problem_that_was_chosen(client):
    made = client.post("/replays", data={"input": BOTH, "problem": "baby-shark"})
    form = client.get("/", query_string={"edit": made.location.split("?")[0][3:]})
    assert 'value="baby-shark" selected' in form.text
    assert "also-fits" in client.get(paste(client, BOTH)).text
    assert "also-fits" not in client.get(paste(client, SAND)).text


_ROOM = "0 0 0 0 0 0\n" * 5


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("4\n" + "10 200 30 4\n" * 4, ["Tornado"]),
        ("4\n9 0 1 0\n0 0 0\n", ["Baby shark"]),
        ("3\n7 0 1\n0 1 0\n0 9 0\n", ["Tornado", "Baby shark"]),
        ("4\n" + "0 0 1 0\n" * 4, ["Tornado", "Baby shark"]),
        ("6 6 3\n1 2 3 4 5 5\n" + _ROOM + "1 1 1 1 1 1\n" + "1 2 3 4\n" * 24, ["Sharks"]),
        (SHARKS.replace("5 2 3", "5 2 0"), ["Sharks"]),
        ("6 6 3\n1 0 0 0 0 0\n" + _ROOM, ["Sharks", "Dust"]),
        ("5 8 1\n" + "-1 0 0 0 0 0 0 0\n" * 2, ["Dust"]),
        ("4 200 1\n1 1 1 1 1\n", ["Fishing"]),
        ("9 3 5\n1 0 2\n0 0 0\n3 0 0\n1 1 1\n" + "1 2 3 4\n" * 12, ["Sharks", "Dust", "Fishing"]),
        ("4\n9 1 0\n" + "0 0 0 0\n" * 3, ["Tornado", "Baby shark"]),
        ("3 6 0\n1 1 1 1 1\n", []),
        ("30 30 2000", ["Sharks", "Dust", "Fishing"]),
        ("1 2\n3 4\n", []),
    ],
)
def test_a_refusal_speaks_for_the_problems_that_fit_best(text, titles):
    with pytest.raises(InputError) as refusal:
        read_paste(text)
    complaint, listed = str(refusal.value).split("The problems that we have")
    known = [str(each.title) for each in PROBLEMS.values()]
    assert [title for title in known if f"(read as {title})" in complaint] == titles
    assert all(title in listed for title in known)


@settings(max_examples=300)
@given(st.sampled_from(list(PROBLEMS)), st.data())
def test_reading_on_past_any_faults_ends_in_a_case_or_a_refusal(slug, data):
    rows = [row.split() for row in example(slug).splitlines()]
    for _ in range(data.draw(st.integers(1, 3))):
        row = data.draw(st.just(rows[0]) | st.sampled_from(rows))
        number = data.draw(st.sampled_from([-(10**12), -1, 0, 1, 2, 5, 9, 40_000, 2**32]))
        row[data.draw(st.integers(0, len(row) - 1))] = str(number)
    with suppress(InputError):
        for each in read_paste("\n".join(map(" ".join, rows))):
            assert each.problem.accepts(each.case.text)


def test_a_table_past_the_limit_is_refused_by_name():
    with pytest.raises(InputError, match="too much here to read as strings or tables"):
        read_paste("입력|출력\n-|-\n" + "a|b\n" * 40_000)


def test_the_rows_of_a_broken_board_are_not_cases_without_a_board():
    with pytest.raises(InputError, match="the centre is 5"):
        read_paste("3\n2 3 0\n4 5 0\n6 7 0\n")
    assert [each.problem.slug for each in read_paste("2 3 0\n4 5 0\n")] == ["fishing"] * 2


def test_nor_are_the_rows_of_a_later_problems_board():
    assert [each.problem.slug for each in read_paste("3\n2 9 0\n3 3 0\n2 2 0\n")] == ["baby-shark"]


def test_a_small_input_is_read_as_its_problem_or_an_earlier_one(problem):
    for seed in range(40):
        [read] = read_paste(problem.generate(Random(seed), problem.sizes[seed % 2]).text)
        assert read.problem is problem or problem in also_fits(read.problem, read.case)


@pytest.mark.parametrize("output", ["hello", "77"])
def test_output_that_does_not_match_is_offered_to_the_other_problem(client, output):
    page = client.post("/replays", data={"input": BOTH, "output": output}, follow_redirects=True)
    assert f'name="output" value="{output}"' in page.text
    assert 'name="problem" value="baby-shark"' in page.text
