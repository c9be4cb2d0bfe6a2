import json
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.compare.trials import trial
from tests.helpers import DATA, example, largest, play
from tests.students import shark, tornado
from webapp.compare import IGNORE, Corrections, Shown, Spot, compare, compare_shown, report, states
from webapp.paste import read_paste
from webapp.problems import PROBLEMS
from webapp.problems.findings import worked_example
from webapp.problems.rows import spell
from webapp.problems.running import run

EXPECTED = json.loads((DATA / "traces" / "expected.json").read_text())
SAND, SHARKS = example("tornado"), example("shark")


def judge(text, output, **corrections):
    [pasted] = read_paste(text)
    return compare(pasted.problem.play(pasted.case), output, Corrections(**corrections))


def boards(mistake=None, habit=None, text=SAND, show=lambda at: f"{spell_rows(at.board)}\n"):
    return [show(at) for at in tornado.run(text, mistake, habit)[0][1:]]


def spell_rows(rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def shark_seconds(text=SHARKS, layers=(0, 1, 2)):
    replay = play("shark", text)
    return [
        "".join(f"{spell(replay.boards(step)[layer])}\n" for layer in layers)
        for step in range(1, replay.steps + 1)
    ]


@pytest.mark.parametrize("name", EXPECTED)
def test_saved_traces(name):
    expected, path = EXPECTED[name], DATA / "traces" / name
    found = judge(path.with_suffix(".in").read_text(), path.with_suffix(".trace").read_text())
    assert found.verdict == expected["verdict"]
    if "steps" in expected:
        assert expected["steps"][0] <= found.step <= expected["steps"][1]
        assert [cause.slug for cause in found.causes] == [expected["mistake"]]
        assert found.details


@pytest.mark.parametrize("slug", ["tornado", "shark"])
def test_layouts_habits_mistakes_and_inputs(slug):
    """Never a wrong verdict, and seldom none."""
    trials = {seed: trial(slug, seed) for seed in range(40)}
    missed = {seed: facts[-1].verdict for seed, (fault, facts) in trials.items() if fault}
    assert list(missed.values()) in ([], ["unreadable"], ["unreadable"] * 2), missed


def test_a_match_says_how_much_was_compared_and_what_was_never_exercised():
    text = example("tornado", "one-heap")
    found = judge(text, "".join(boards(text=text)[:20]))
    assert (found.verdict, found.compared) == ("match", (1, 20))
    assert "steps 1 to 20 of 48" in str(found.headline)
    assert "α leaving the board" in [str(rule.name) for rule in found.untested]


def test_first_boards_in_which_little_happens():
    text = "5\n0 113 0 58 33\n0 0 100 3 0\n8 0 0 0 120\n0 4 0 0 0\n0 0 0 0 0\n"
    found = judge(text, "".join(boards(text=text)))
    assert (found.verdict, found.compared) == ("match", (1, 24))


def test_a_habit_is_named_and_hides_no_bug():
    harmless = judge(SAND, "".join(boards(habit="never_clears")))
    assert harmless.verdict == "match"
    assert "does not clear the cell" in str(harmless.how_read[1])
    assert judge(SAND, "".join(boards("swaps_1_10", "never_clears"))).step == 2


@pytest.mark.parametrize(
    "mistake", ["lost_alpha_not_counted", "stops_early", "answer_by_subtraction"]
)
def test_right_boards_and_a_wrong_answer(mistake):
    found = judge(SAND, "".join(boards(mistake)) + str(tornado.answer(SAND, mistake)))
    assert (found.verdict, found.step) == ("differs", None)
    assert "the counting or the stopping" in str(found.headline)
    assert [cause.slug for cause in found.causes] == [mistake]


def test_a_running_total_finds_the_step_that_boards_cannot():
    def show(at):
        return f"{spell_rows(at.board)}밖으로: {at.out}\n"

    found = judge(SAND, "".join(boards("lost_alpha_not_counted", show=show)))
    assert found.step == 9
    assert "off the board" in str(found.details[0])


@pytest.mark.parametrize(
    "label", ["{0.step}\n{1}", "{1}{0.out}\n", "{1}{0.way}\n", "{1}{0.lifted}\n"]
)
@pytest.mark.parametrize("count", [7, 15, 24])
def test_a_last_label_is_not_taken_for_a_wrong_answer(label, count):
    shown = boards(show=lambda at: label.format(at, spell_rows(at.board)))
    assert judge(SAND, "".join(shown[:count])).verdict == "match"


def test_an_unlisted_slip_is_described_in_the_rules_terms():
    text = dict(PROBLEMS["tornado"].curated())["dunes-9"].text
    moved = judge(text, "".join(boards(tornado.Slip(3, 2, (1, 2)), text=text)))
    assert (moved.step, moved.causes) == (5, [])
    assert "The 7% share" in str(moved.details[0])
    assert "belongs on (5,7), but landed on (6,8)" in str(moved.details[0])
    dropped = judge(SAND, "".join(boards(tornado.Slip(0, 6, (0, -2), only_the_test=True))))
    assert "The 7% share for (4,2) (34) never arrived" in " ".join(map(str, dropped.details))


def test_a_sharks_wrong_turn_is_described():
    lists = [
        str([[at.at[n][0] + 1, at.at[n][1] + 1] if n in at.at else [] for n in at.facing])
        for at in seconds("facing_first")
    ]
    found = judge(SHARKS, "\n".join(lists))
    assert (
        str(found.details[0]) == "Shark 1 went down; facing down, its first free direction is up."
    )


@pytest.mark.parametrize(
    "shown", [slice(4, None, 5), slice(9, None), slice(6, 7)], ids=["every-5th", "tail", "one"]
)
def test_boards_printed_now_and_then(shown):
    assert judge(SAND, "".join(boards()[shown])).verdict == "match"


def test_a_console_that_lost_its_first_lines():
    tail = "".join(shark_seconds()).split("\n", 80)[-1]
    found = judge(SHARKS, tail + "14\n")
    assert (found.verdict, found.compared[1]) == ("match", 14)


def test_sparse_boards_give_a_range():
    text = dict(PROBLEMS["tornado"].curated())["dunes-7"].text
    found = judge(text, "".join(boards("alpha_ignores_lost", text=text)[3::4]))
    assert (found.range, found.causes[0].slug) == ((9, 12), "alpha_ignores_lost")


LAYOUTS = {
    "double-spaced": lambda rows: "\n\n".join(spell_rows(rows).splitlines()) + "\n\n\n",
    "ruled": lambda rows: (
        "".join(f"+--+\n|{'|'.join(map(str, row))}|\n" for row in rows) + "+--+\n\n"
    ),
    "row-labels": lambda rows: "".join(f"row {at}: {row}\n" for at, row in enumerate(rows)),
    "column-header": lambda rows: "0 1 2 3 4\n" + spell_rows(rows) + "\n",
    "one-based": lambda rows: spell_rows([[0] * 6] + [[0, *row] for row in rows]) + "\n",
    "walled": lambda rows: spell_rows(np.pad(rows, 2, constant_values=-1).tolist()),
    "floats": lambda rows: spell_rows(np.array(rows, dtype=float).tolist()) + "\n",
    "labelled-one-line": lambda rows: f"turn 7: {rows}\n",
    "coloured": lambda rows: spell_rows(rows).replace(" ", "\x1b[0m \x1b[31m") + "\r\n",
    "runs-of-labels": lambda rows: (
        "".join(f"{i % 3} 2 0 {i} 0\n" for i in range(9)) + spell_rows(rows)
    ),
    "twice": lambda rows: "".join(f"{row}   {row}\n" for row in rows) + "\n",
    "flat": lambda rows: " ".join(spell_rows(rows).split()) + "\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("mistake", "step"), [(None, None), ("swaps_1_10", 2)])
def test_other_layouts(layout, mistake, step):
    found = judge(SAND, "".join(boards(mistake, show=lambda at: LAYOUTS[layout](at.board))))
    assert (found.verdict, found.step) == ("differs" if step else "match", step)


def test_a_grid_that_fits_nothing_is_set_aside_with_a_note():
    def show(at):
        visited = [[int(at.step > r + c) for c in range(5)] for r in range(5)]
        return f"{spell_rows(at.board)}\n{spell_rows(visited)}\n"

    found = judge(SAND, "".join(boards(show=show)))
    assert found.verdict == "match"
    assert "Set aside" in str(found.notes[0])


@pytest.mark.parametrize("output", ["hello", "1 2\n3 4\nnothing here", "9476", "Traceback\n  x"])
def test_nothing_to_compare_is_never_a_match(output):
    assert judge(SAND, output).verdict == "unreadable"


def test_numbers_that_are_no_list_of_sharks():
    assert judge(SHARKS, ("1 2 3 4 " * 5 + "\n") * 30).verdict == "unreadable"


def test_rounding_is_not_described_as_a_share_astray():
    text = "3\n0 0 0\n0 0 0\n0 0 52\n"
    details = " ".join(map(str, judge(text, "".join(boards("rounds", text=text))).details))
    assert "The 7% share should add 3 to (2,3); yours added 4." in details
    assert "belongs" not in details


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("slug", ["tornado", "shark"])
def test_boards_from_another_input_are_unreadable(slug, seed):
    problem = PROBLEMS[slug]
    ours, theirs = (problem.generate(Random(seed + more), 7).text for more in (0, 100))
    shown = boards(text=theirs) if problem.slug == "tornado" else shark_seconds(theirs)[:40]
    found = judge(ours, "".join(shown))
    assert found.verdict == "unreadable"
    assert found.doubt or "another input" in str(found.headline)


def test_an_answer_alone_gives_possibilities():
    found = judge(SAND, str(tornado.answer(SAND, "alpha_55_percent")))
    assert (found.verdict, found.causes_are_guesses) == ("differs", True)
    assert [cause.slug for cause in found.causes] == ["alpha_55_percent"]


@pytest.mark.parametrize("with_boards", [False, True])
def test_minus_one_at_second_1000_is_right_on_codetree(with_boards):
    text = example("shark", "second-1000")
    found = judge(text, "".join(shark_seconds(text, [1])[:999]) * with_boards + "-1")
    assert found.verdict == "differs"
    assert "limit_one_short" in [cause.slug for cause in found.causes]
    assert "Codetree" in str(found.notes[0])


def test_what_the_budget_left_untried_is_said(monkeypatch):
    monkeypatch.setattr(states, "WORK", 100)
    found = judge(SAND, "1")
    assert found.untried
    assert PROBLEMS["tornado"].mistakes[0] not in found.untried


def test_a_person_can_correct_the_reading():
    output = "".join(shark_seconds(layers=(1, 2)))
    assert [layer.slug for layer in judge(SHARKS, output).spots.values()] == ["owner", "left"]
    assert judge(SHARKS, output, spots={Spot(1, 1): "left"}).step == 1
    assert judge(SHARKS, output, views={0: "left.from_one.plain"}).step == 1
    ignored = judge(SHARKS, output, spots={Spot(7, 1): IGNORE})
    assert list(map(str, ignored.how_read)) == ["scent owner at 14 steps"]
    assert judge(SHARKS, output, timing="start_and_second").verdict == "match"
    assert judge(SHARKS, output, timing="fade").verdict != "match"


def test_a_correction_that_fits_no_grid_is_reported():
    found = judge(SAND, "".join(boards()), spots={Spot(3, 1): IGNORE})
    assert found.verdict == "match"
    assert "correction for line 3 was not used" in str(found.notes[0])


def test_a_late_difference_in_a_long_run():
    text = example("shark", "second-1000")
    seconds = shark_seconds(text)[:900]
    seconds[899] = seconds[899].replace("995", "993", 1)
    assert judge(text, "".join(seconds)).step == 900


def test_the_first_boards_of_the_largest_tornado(monkeypatch):
    monkeypatch.setattr(states, "NUMBERS_PER_WORK", 10**6)
    replay = play("tornado", largest("tornado"))
    shown = [replay.boards(step)[0] for step in (1, 2, 3)]
    shown[2][250, 250] += 1
    assert judge(largest("tornado"), "\n".join(map(spell, shown))).step == 3


_PIECES = ["0 0 0", "1 2 3 4 5", "[", "]", "(", ", ", "\n", "\n ", "-1", "1.5", "None", "답 ", "7"]


@settings(max_examples=40)
@given(
    st.sampled_from([SAND, SHARKS, example("shark", "three-into-one")]),
    st.text()
    | st.lists(st.sampled_from([*_PIECES, *boards()[:2], *shark_seconds()[:2]])).map("".join),
)
def test_any_text_gets_a_verdict(text, output):
    found = judge(text, output)
    assert found.verdict != "match" or found.how_read
    json.dumps(found.as_json())


def seconds(mistake=None, text=SHARKS):
    return [at for at in shark.run(text, mistake, most=40)[0][1:] if at.phase == "lay"]


def scent(at, cell=lambda owner, left, expiry: owner if left else 0, empty=0):
    grid = [[empty] * 5 for _ in range(5)]
    for (row, col), its in at.scent.items():
        grid[row][col] = cell(*its)
    return grid


def after_each_move(at):
    """The board as each shark in turn lays its scent, and then the finished one."""
    grid, text = scent(at), ""
    for count in reversed(range(len(at.at))):
        waiting = list(at.at.values())[len(at.at) - count :]
        rows = [[own * ((r, c) not in waiting) for c, own in enumerate(grid[r])] for r in range(5)]
        text += f"{spell_rows(rows)}\n"
    return text


SHARK_LAYOUTS = {
    "glued digits": lambda at: spell_rows(scent(at)).replace(" ", "") + "***\n",
    "dashes": lambda at: spell_rows(scent(at)).replace("0", "-") + "\n",
    "objects": lambda at: "".join(
        f"[{', '.join(row)}]\n"
        for row in scent(
            at, lambda *its: f"Smell [n={its[0]}, t={its[1]}]" if its[1] else "null", "null"
        )
    ),
    "starred": lambda at: spell_rows(scent(at)).replace("1", "1*") + "\n",
    "empty braces": lambda at: spell_rows(
        scent(at, lambda *its: f"{{{its[0]} {its[1]}}}" if its[1] else "{ }", "{ }")
    ),
    "second laid": lambda at: spell_rows(scent(at, lambda *its: its[2] - 4, empty=-1)) + "\n",
    "after each move": after_each_move,
    "logs like rows": lambda at: f"1 2 3 {at.step} 4\n" * len(at.at) + spell_rows(scent(at)),
}


@pytest.mark.parametrize("layout", SHARK_LAYOUTS)
@pytest.mark.parametrize(("mistake", "step"), [(None, None), ("ages_before_moving", 4)])
def test_shark_layouts(layout, mistake, step):
    output = "".join(map(SHARK_LAYOUTS[layout], seconds(mistake)))
    found = judge(SHARKS, f"{output}{shark.answer(SHARKS, mistake)}")
    assert (found.verdict, found.step) == ("differs" if step else "match", step)


def test_the_first_boards_and_the_last():
    text = dict(PROBLEMS["tornado"].curated())["dunes-9"].text
    shown = boards(text=text)
    assert judge(text, "".join(shown[:5] + shown[-1:])).verdict == "match"


def test_a_damaged_row_accuses_nobody():
    shown = boards()
    shown[9] = shown[9].replace(" ", " warning: 3 retries\n", 1)
    assert judge(SAND, "".join(shown)).verdict == "match"


def test_one_wrong_board_among_right_ones_is_only_doubted():
    shown = boards()
    shown[9] = "1" + shown[9]
    found = judge(SAND, "".join(shown) + "9476")
    assert (found.verdict, found.doubt.step) == ("unreadable", 10)
    assert "See lines 55 to 59" in str(found.notes[0])
    assert "To settle it" in str(found.notes[-1])


def test_a_rising_column_is_not_taken_for_the_total():
    shown = boards(show=lambda at: f"{spell_rows(at.board)}sum {at.step**2}\n")
    assert judge(SAND, "".join(shown)).verdict == "match"


def test_a_total_that_is_wrong_from_its_first_change():
    shown = boards(show=lambda at: f"{spell_rows(at.board)}out {at.out + 1}\n")
    assert judge(SAND, "".join(shown) + "9477").step == 1


def test_a_crash_is_no_match():
    found = judge(SAND, "".join(boards()[:7]) + "Traceback (most recent call last):\n  x")
    assert (found.verdict, found.compared) == ("differs", (1, 7))


def test_a_habit_excuses_nothing_beside_a_wrong_answer():
    output = "".join(boards(habit="drops_on_visited"))
    assert judge(SAND, output + "9476").verdict == "match"
    assert judge(SAND, output + "9480").step == 2


def test_a_right_answer_softens_an_accusation():
    found = judge(SAND, "".join(boards("swaps_1_10")) + "9476")
    assert (found.step, found.causes) == (2, [])
    assert "right all the same" in " ".join(map(str, found.notes))


def test_unreadable_output_mentions_a_wrong_answer():
    found = judge(SAND, "1 1 1 1 1\n" * 5 + "answer: 7")
    assert found.verdict == "unreadable"
    assert "7, is wrong for this input" in " ".join(map(str, report(found)))


def test_a_constant_answer_names_no_cause():
    found = judge(SHARKS, "-1")
    assert (found.verdict, found.causes) == ("differs", [])


def test_theirs_is_as_printed_and_every_differing_cell_is_known():
    shown = [[[n - 1 for n in row] for row in scent(at)] for at in seconds("facing_first")]
    found = judge(SHARKS, "\n".join(map(spell_rows, shown)))
    theirs, ours = shown[found.step - 1], np.array(scent(seconds()[found.step - 1])) - 1
    assert found.difference.theirs.tolist() == theirs
    assert found.difference.wrong == [tuple(at) for at in np.argwhere(ours != theirs)]


def test_watched_variables_give_back_their_origins():
    moments = tornado.run(SAND, "swaps_1_10")[0]
    shown = [Shown("board", at.board, f"move {at.step}") for at in moments]
    found = compare_shown(play("tornado", SAND), [*shown, Shown("dx", [0, 1, 0, -1], "table")])
    assert (found.last_anchor.origin, found.difference.origin) == ("move 1", "move 2")
    assert [cause.slug for cause in found.causes] == ["swaps_1_10"]


def test_any_problem_is_served_from_its_layers(problem):
    case, wrong = worked_example(problem)
    replay = problem.play(case)
    right = "".join(
        f"{spell(layer.of(moment.state))}\n"
        for moment in run(problem.rules, case)
        for layer in problem.boards
    )
    assert compare(replay, f"{right}{replay.answer}").verdict == "match"
    found = compare(replay, wrong)
    assert (found.verdict, len(found.causes), found.causes_are_guesses) == ("differs", 1, False)


@pytest.mark.parametrize("after", ["15", "result time: 15 ms", "실행 결과: 0", "#2 5"])
def test_a_number_after_the_right_answer_is_no_proof_of_a_wrong_one(after):
    output = "".join(boards()) + f"{tornado.answer(SAND)}\n{after}\n"
    assert judge(SAND, output).verdict == "unreadable"


@pytest.mark.parametrize(
    "crash",
    [
        'Exception in thread "main" java.lang.StackOverflowError\n'
        + "\tat Main.scatter(Main.java:40)\n" * 1024,
        "java.lang.ArrayIndexOutOfBoundsException: Index 5 out of bounds for length 5",
        "Process finished with exit code -1073741819 (0xC0000005)",
    ],
    ids=["stack-overflow", "no-thread", "windows"],
)
def test_a_crash_after_right_boards_is_no_match_and_names_no_cause(crash):
    found = judge(SAND, "".join(boards()[:3]) + crash)
    assert (found.verdict, found.step, list(found.causes)) == ("differs", None, [])


def test_a_list_without_its_evicted_sharks_puts_no_shark_in_anothers_place():
    lists = [str([[r + 1, c + 1] for r, c in at.at.values()]) for at in seconds("facing_first")]
    found = judge(SHARKS, "\n".join(lists))
    assert found.step == 1
    assert not any("Shark 2 is on" in str(detail) for detail in found.details)
