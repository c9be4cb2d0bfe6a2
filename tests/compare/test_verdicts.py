from random import Random

import numpy as np
import pytest

from tests.compare.outputs import (
    SAND,
    SHARKS,
    boards,
    compared,
    judge,
    scent,
    seconds,
    shark_seconds,
    spell_rows,
)
from tests.helpers import example, largest, play
from tests.students import tornado
from webapp.problems import PROBLEMS
from webapp.problems.rows import spell


def test_a_match_says_how_much_was_compared_and_what_was_never_exercised():
    text = example("tornado", "one-heap")
    found = judge(text, "".join(boards(text=text)[:20]))
    assert (found.verdict, found.compared) == ("match", (1, 20))
    assert "steps 1 to 20 of 48" in str(found.headline)
    assert "α leaving the board" in [str(rule.name) for rule in found.untested]


def test_a_habit_is_named_and_hides_no_bug():
    harmless = judge(SAND, "".join(boards(habit="never_clears")))
    assert harmless.verdict == "match"
    assert "does not clear the cell" in str(harmless.reading[1])
    assert judge(SAND, "".join(boards("swaps_1_10", "never_clears"))).step == 2


def test_an_unlisted_slip_is_described_in_the_rules_terms():
    text = dict(PROBLEMS["tornado"].curated())["dunes-9"].text
    moved = judge(text, "".join(boards(tornado.Slip(3, 2, (1, 2)), text=text)) + "answer: 1")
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
        str(found.details[0])
        == "Shark 1 went down, but should go up: that is its first free direction when facing down."
    )


def test_sparse_boards_give_a_range():
    text = dict(PROBLEMS["tornado"].curated())["dunes-7"].text
    found = judge(text, "".join(boards("alpha_ignores_lost", text=text)[3::4]))
    assert (found.steps, found.causes[0]) == ((9, 12), "alpha_ignores_lost")


def test_rounding_is_not_described_as_a_share_astray():
    text = "3\n0 0 0\n0 0 0\n0 0 52\n"
    details = " ".join(map(str, judge(text, "".join(boards("rounds", text=text))).details))
    assert "The 7% share should add 3 to (2,3); yours added 4." in details
    assert "belongs" not in details


def test_a_late_difference_in_a_long_run():
    text = example("shark", "second-1000")
    seconds = shark_seconds(text)[:900]
    seconds[899] = seconds[899].replace("995", "993", 1)
    assert judge(text, "".join(seconds) + "answer: 7").step == 900


def test_one_wrong_board_among_right_ones_is_only_doubted():
    shown = boards()
    shown[9] = "1" + shown[9]
    found = judge(SAND, "".join(shown) + "9476")
    assert (found.verdict, found.difference.step) == ("unreadable", 10)
    assert "See lines 55 to 59" in str(found.notes[0])
    assert "To settle it" in str(found.next_step)


def test_theirs_is_as_printed_and_every_differing_cell_is_known():
    shown = [[[n - 1 for n in row] for row in scent(at)] for at in seconds("facing_first")]
    found = judge(SHARKS, "\n".join(map(spell_rows, shown)))
    theirs, ours = shown[found.step - 1], np.array(scent(seconds()[found.step - 1])) - 1
    assert found.difference.theirs.tolist() == theirs
    assert found.difference.wrong == [tuple(at) for at in np.argwhere(ours != theirs)]


def test_a_list_without_its_evicted_sharks_puts_no_shark_in_anothers_place():
    lists = [str([[r + 1, c + 1] for r, c in at.at.values()]) for at in seconds("facing_first")]
    found = judge(SHARKS, "\n".join(lists))
    assert found.step == 1
    assert (str(found.headline).endswith("entry 1 should be 2, not 4."), found.details) == (
        True,
        [],
    )


@pytest.mark.parametrize(
    "mistake", ["swaps_1_10", tornado.Slip(1, 6, (0, -2))], ids=["known", "slip"]
)
def test_the_boards_after_the_first_wrong_one_can_be_stepped_through(mistake):
    shown = boards(mistake)
    found = judge(SAND, "".join(shown) + str(tornado.answer(SAND, mistake)))
    assert (found.step, found.shown_steps) == (2, list(range(1, 25)))
    assert f"{spell_rows(found.pairs(20)[0].theirs.tolist())}\n" == shown[19]


def test_a_shark_grid_left_untidy_in_the_last_second_is_only_doubted():
    *shown, last = shark_seconds(layers=(0,))
    assert judge(SHARKS, "".join(shown) + last.replace("1", "2")).verdict == "unreadable"


def test_a_program_that_leaves_out_the_end_of_its_last_step_is_not_accused():
    *shown, _ = shark_seconds(layers=(1,))
    assert judge(SHARKS, "".join(shown) + shown[-1] + "14").reason == "no_wrong_answer"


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
    assert compared(replay, f"{output}answer: 7").step == 6


def test_the_sand_lifted_by_each_move_is_followed_without_boards():
    def lines(mistake):
        shown = boards(mistake, show=lambda at: f"{at.row} {at.col} {at.lifted}\n")
        return "".join(shown) + str(tornado.answer(SAND, mistake))

    assert judge(SAND, lines(None)).compared == (1, 24)
    assert judge(SAND, lines("rounds")).causes == ["rounds"]


def test_a_console_that_kept_only_the_end_of_a_long_run():
    replay = PROBLEMS["tornado"].play(PROBLEMS["tornado"].generate(Random(2), 151))
    steps = range(replay.steps - 3, replay.steps + 1)
    found = compared(replay, "\n".join(spell(*replay.boards(step)) for step in steps))
    assert (found.verdict, found.compared) == ("match", (steps[0], steps[-1]))


def test_a_habit_that_first_shows_late_in_the_run_is_found_there():
    text = example("shark", "second-1000").replace(" 995", " 40", 1)
    replay = play("shark", text)
    shown = [replay.state(step).owner for step in range(1, min(replay.steps, 60) + 1)]
    found = compared(replay, "\n".join(map(spell, shown)))
    assert (found.verdict, found.compared[1]) == ("match", len(shown))
    assert "faded scent stays" in str(found.reading[1])
