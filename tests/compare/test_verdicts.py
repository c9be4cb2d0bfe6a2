from itertools import islice
from random import Random

import numpy as np
import pytest

from tests.compare.outputs import (
    SAND,
    SHARKS,
    boards,
    judge,
    scent,
    seconds,
    shark_seconds,
    spell_rows,
)
from tests.helpers import example, largest, play
from tests.students import shark, tornado
from webapp.compare import Series, Spot, compare, compare_series, work
from webapp.problems import PROBLEMS
from webapp.problems.rows import spell
from webapp.problems.running import run


def test_a_match_says_how_much_was_compared_and_what_was_never_exercised():
    text = example("tornado", "one-heap")
    found = judge(text, "".join(boards(text=text)[:20]))
    assert (found.verdict, found.compared) == ("match", (1, 20))
    assert "steps 1 to 20 of 48" in str(found.headline)
    assert "α leaving the board" in [str(rule.name) for rule in found.untested]


def test_a_habit_is_named_and_hides_no_bug():
    harmless = judge(SAND, "".join(boards(habit="never_clears")))
    assert harmless.verdict == "match"
    assert "does not clear the cell" in str(harmless.how_read[1])
    assert judge(SAND, "".join(boards("swaps_1_10", "never_clears"))).step == 2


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


def test_sparse_boards_give_a_range():
    text = dict(PROBLEMS["tornado"].curated())["dunes-7"].text
    found = judge(text, "".join(boards("alpha_ignores_lost", text=text)[3::4]))
    assert (found.range, found.causes[0].slug) == ((9, 12), "alpha_ignores_lost")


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
    found = judge(ours, "".join(shown) + f"{play(slug, theirs).answer}\n" * (seed % 2))
    assert found.verdict == "unreadable"
    assert found.doubt or "another input" in str(found.headline)


def test_what_the_budget_left_untried_is_said(monkeypatch):
    monkeypatch.setattr(work, "FOR_ANY_OUTPUT", 5000)
    found = judge(SAND, "1")
    assert found.untried
    assert PROBLEMS["tornado"].mistakes[0] not in found.untried


def test_a_late_difference_in_a_long_run():
    text = example("shark", "second-1000")
    seconds = shark_seconds(text)[:900]
    seconds[899] = seconds[899].replace("995", "993", 1)
    assert judge(text, "".join(seconds)).step == 900


def test_one_wrong_board_among_right_ones_is_only_doubted():
    shown = boards()
    shown[9] = "1" + shown[9]
    found = judge(SAND, "".join(shown) + "9476")
    assert (found.verdict, found.doubt.step) == ("unreadable", 10)
    assert "See lines 55 to 59" in str(found.notes[0])
    assert "To settle it" in str(found.notes[-1])


def test_theirs_is_as_printed_and_every_differing_cell_is_known():
    shown = [[[n - 1 for n in row] for row in scent(at)] for at in seconds("facing_first")]
    found = judge(SHARKS, "\n".join(map(spell_rows, shown)))
    theirs, ours = shown[found.step - 1], np.array(scent(seconds()[found.step - 1])) - 1
    assert found.difference.theirs.tolist() == theirs
    assert found.difference.wrong == [tuple(at) for at in np.argwhere(ours != theirs)]


def test_watched_variables_are_compared_without_text():
    held = Series.of("board", [at.board for at in tornado.run(SAND, "swaps_1_10")[0]])
    found = compare_series(play("tornado", SAND), [Series.of("seen", np.eye(5)[None]), held])
    assert (found.step, found.difference.source) == (2, "board")
    assert [cause.slug for cause in found.causes] == ["swaps_1_10"]


def test_a_list_without_its_evicted_sharks_puts_no_shark_in_anothers_place():
    lists = [str([[r + 1, c + 1] for r, c in at.at.values()]) for at in seconds("facing_first")]
    found = judge(SHARKS, "\n".join(lists))
    assert found.step == 1
    assert not any("Shark 2 is on" in str(detail) for detail in found.details)


def test_scent_that_lasts_longer_is_accused_only_if_it_matters():
    """A right program that lays k+1 and fades before it moves prints the same boards."""
    text = (
        "4 2 1\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 2\n4 3\n"
        + "1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3\n" * 2
    )
    for k in range(1, 9):
        each = text.replace("4 2 1", f"4 2 {k}", 1)
        moments = seconds("scent_one_long", each)
        output = "".join(f"{spell_rows(scent(at, size=4))}\n" for at in moments)
        answer = shark.answer(each, "scent_one_long")
        found = judge(each, f"{output}answer: {answer}")
        assert found.verdict == ("unreadable" if answer == shark.answer(each) else "differs")


def test_a_first_step_that_differs_is_only_doubted_without_an_answer():
    slip = tornado.Slip(0, 6, (0, -2))
    output = "".join(boards(slip))
    assert (judge(SAND, output).verdict, judge(SAND, output).doubt.step) == ("unreadable", 1)
    assert judge(SAND, output + str(tornado.answer(SAND, slip))).step == 1


@pytest.mark.parametrize(
    "mistake", ["swaps_1_10", tornado.Slip(1, 6, (0, -2))], ids=["known", "slip"]
)
def test_the_boards_after_the_first_wrong_one_can_be_stepped_through(mistake):
    shown = boards(mistake)
    found = judge(SAND, "".join(shown) + str(tornado.answer(SAND, mistake)))
    assert (found.step, found.steps) == (2, list(range(1, 25)))
    assert f"{spell_rows(found.pairs(20)[0].theirs.tolist())}\n" == shown[19]


def test_a_list_that_changes_its_order_is_not_accused():
    lists = [[[r + 1, c + 1] for r, c in at.at.values()] for at in seconds()]
    shown = [each if second < 5 else each[::-1] for second, each in enumerate(lists)]
    assert judge(SHARKS, "".join(f"{each}\n" for each in shown) + "answer: 99").step is None


def test_a_shark_grid_left_untidy_in_the_last_second_is_only_doubted():
    *shown, last = shark_seconds(layers=(0,))
    assert judge(SHARKS, "".join(shown) + last.replace("1", "2")).verdict == "unreadable"


def test_a_program_may_leave_out_the_end_of_its_last_step():
    *shown, _ = shark_seconds(layers=(1,))
    assert judge(SHARKS, "".join(shown) + shown[-1] + "14").verdict == "match"


def test_a_wrong_first_board_is_found_though_the_second_is_right():
    first, *rest = boards()
    found = judge(SAND, "1" + first + "".join(rest[:5]) + "answer: 7")
    assert found.step == 1


def test_a_clock_that_ticks_alike_is_no_proof_of_the_same_input():
    replay = play("baby-shark", "5\n9 1 1 1 1\n" + "1 1 1 1 1\n" * 4)
    clocks = [*range(1, 12), 14, 15, 16]
    output = "".join(f"meal {clock % 3} at {clock}\n" for clock in clocks) + "answer: 16"
    assert compare(replay, output).verdict == "unreadable"


def test_a_print_within_a_step_that_misses_a_finished_board_proves_nothing():
    shown = boards()
    halves = [each.replace(" ", " 1", 1) for each in shown]
    output = "".join(half + (shown[at] if at < 5 else half) for at, half in enumerate(halves))
    assert judge(SAND, output).verdict == "unreadable"


def test_a_layer_that_stands_still_goes_wrong_at_its_own_step():
    replay = play("shark", largest("shark"))
    seconds = [replay.boards(step) for step in range(1, 7)]
    seconds[-1][1][0, 0] += 1
    output = "".join(f"{spell(board)}\n" for second in seconds for board in second)
    assert compare(replay, f"{output}answer: 7").step == 6


def _spoilt_from_the_start():
    """Of the first board, only three cells are as they should be."""
    rows = [line.split() for line in boards()[0].strip().split("\n")]
    return spell_rows([[*rows[0][:3], 7, 7], *[[7] * 5] * 4])


@pytest.mark.parametrize("opening", [SAND, SAND.partition("\n")[2]], ids=["echo", "start"])
def test_the_start_tells_that_a_spoilt_first_board_is_of_this_input(opening):
    output = f"{_spoilt_from_the_start()}answer: 7"
    assert judge(SAND, output).verdict == "unreadable"
    assert judge(SAND, f"{opening}\n{output}").verdict == "differs"


def test_a_grid_that_is_like_no_board_is_set_beside_ours_but_not_accused():
    found = judge(SAND, "7 7 7 7 7\n" * 5 + "\n" + "8 8 8 8 8\n" * 20 + "answer: 7")
    assert (found.verdict, found.doubt.step) == ("unreadable", 1)
    assert "another input" in str(found.headline)
    assert found.pairs(1)[0].theirs.tolist() == [[7] * 5] * 5


def test_the_sand_lifted_by_each_move_is_followed_without_boards():
    def lines(mistake):
        shown = boards(mistake, show=lambda at: f"{at.row} {at.col} {at.lifted}\n")
        return "".join(shown) + str(tornado.answer(SAND, mistake))

    assert judge(SAND, lines(None)).compared == (1, 24)
    assert [each.slug for each in judge(SAND, lines("rounds")).causes] == ["rounds"]


def test_a_console_that_kept_only_the_end_of_a_long_run():
    replay = PROBLEMS["tornado"].play(PROBLEMS["tornado"].generate(Random(2), 151))
    steps = range(replay.steps - 3, replay.steps + 1)
    found = compare(replay, "\n".join(spell(*replay.boards(step)) for step in steps))
    assert (found.verdict, found.compared) == ("match", (steps[0], steps[-1]))


def test_a_habit_that_first_shows_late_in_the_run_is_found_there():
    text = example("shark", "second-1000").replace(" 995", " 40", 1)
    replay = play("shark", text)
    shown = [replay.state(step).owner for step in range(1, min(replay.steps, 60) + 1)]
    found = compare(replay, "\n".join(map(spell, shown)))
    assert (found.verdict, found.compared[1]) == ("match", len(shown))
    assert "faded scent stays" in str(found.how_read[1])


def test_scent_left_where_none_should_be_is_no_habit_beside_a_wrong_owner():
    rows = "2143 1423 4123 4231 3421 4123 1342 2143 3421 4123 2413 1234 2431 1423 2431 4123 1234"
    priorities = "\n".join(map(" ".join, f"{rows} 2314 4231 2134".split()))
    text = f"4 5 2\n0 1 0 2\n5 0 3 0\n0 0 0 4\n0 0 0 0\n2 2 1 2 3\n{priorities}"
    grids = (
        scent(at, cell, size=4)
        for at in seconds("facing_first", text)
        for cell in (lambda owner, left, _: owner * (left > 0), lambda owner, left, _: left)
    )
    found = judge(text, "\n".join(map(spell_rows, grids)))
    assert (found.step, [each.slug for each in found.causes]) == (1, ["facing_first"])


def test_a_few_small_numbers_that_fit_only_with_a_habit_are_no_match():
    sea = "3 2 2\n1 2 0 1 50\n3 2 0 1 70\n"
    assert judge(sea, "0 50\n0 0\n0 70\n\n0 0\n0 0\n0 70\n").verdict == "match"
    assert judge(sea, "0 0\n0 0\n0 0\n\n0 0\n0 0\n0 1\n").verdict == "unreadable"


@pytest.mark.parametrize("meals", [3, None])
def test_a_baby_sharks_output_is_not_accused_as_a_tornados(meals):
    text = "5\n0 1 0 2 1\n1 0 3 0 0\n0 2 0 1 0\n1 9 0 0 2\n0 0 1 0 0\n"
    baby = play("baby-shark", text)
    shown = [spell(baby.state(step).fish) for step in range(1, baby.steps + 1)]
    found = judge(text, "\n".join(shown[:meals]) + f"answer: {99 if meals else baby.answer}")
    assert (found.verdict, "Baby shark" in str(found.headline)) == ("unreadable", True)
    assert judge(text, "".join(boards(text=text)) + f"answer: {baby.answer}").verdict == "differs"


@pytest.mark.parametrize(("is_named", "verdict"), [(False, "unreadable"), (True, "differs")])
def test_an_answer_that_is_right_for_the_other_problem(is_named, verdict):
    tornado = play("tornado", "3\n1 0 0\n0 0 2\n0 9 1\n")
    assert compare(tornado, "8", is_named=is_named).verdict == verdict


def test_boards_unlike_ours_from_the_start_are_shown_from_the_first():
    text = example("fishing", "shoal")
    sea = play("fishing", text)
    shown = (np.roll(sea.boards(step)[0], 1, axis=1) for step in range(1, sea.steps + 1))
    output = "\n".join(map(spell, shown)) + "answer: 1"
    found = judge(text, output)
    assert (found.verdict, found.doubt.board, found.doubt.phase) == ("unreadable", 0, None)
    said = judge(text, output, spots={Spot(1, 1): "size"})
    assert (said.step, said.difference.board, said.difference.phase) == (1, 0, None)
    [note] = [str(each) for each in judge(text, output, spots={Spot(1, 1): "speed"}).notes][:1]
    assert "speed in too many ways" in note


def test_one_form_of_a_mistake_that_goes_round_in_circles_does_not_starve_the_next():
    rows = "4213 3124 2134 4231 4213 3412 4231 3142 2413 1324 4312 1432 3214 2314 2413 3421"
    head = "5 4 4\n0 0 0 0 0\n0 0 2 0 4\n0 1 0 0 0\n0 0 0 0 0\n0 0 0 3 0\n4 4 1 2\n"
    replay = play("shark", head + "\n".join(map(" ".join, rows.split())))
    [mistake] = (each for each in replay.problem.mistakes if each.slug == "facing_fixed")
    moments = islice(run(mistake.forms[1], replay.case), 1, 301)
    grids = (spell(layer.of(at.state)) for at in moments for layer in replay.problem.boards)
    assert compare(replay, "\n".join(grids) + "-1").causes == [mistake]
