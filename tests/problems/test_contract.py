"""What every registered problem must do."""

from itertools import islice
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import DATA, ROOT, largest, small_cases
from tests.oracles import ORACLES
from tests.students import STUDENTS
from webapp.paste import read_paste
from webapp.problems.contract import Look
from webapp.problems.rows import InputError
from webapp.problems.testset import full_set, quiz


@given(data=st.data())
def test_every_state_equals_the_oracles_in_any_order(problem, data):
    case = data.draw(small_cases(problem))
    replay, expected = problem.play(case), list(ORACLES[problem.slug].states(case.text))
    assert replay.steps == len(expected) - 1
    assert replay.answer == ORACLES[problem.slug].answer(case.text)
    steps = list(range(len(expected)))
    Random(data.draw(st.integers())).shuffle(steps)
    for step in steps:
        assert replay.state(step) == expected[step]


def test_the_test_set_is_valid_and_rightly_answered(problem):
    for test in [*full_set(problem), *quiz(problem)]:
        [read] = read_paste(test.case.text)
        assert (read.problem, read.case.text) == (problem, test.case.text)
        assert test.answer == STUDENTS[problem.slug].answer(test.case.text), test.name


@pytest.mark.parametrize("seed", range(3))
def test_generated_inputs_are_valid_at_every_size(problem, seed):
    sizes = problem.cases.sizes
    for size in [*sizes[:19], sizes[-1]]:
        text = problem.cases.generate(Random(seed), size).text
        assert problem.parse(text).size == size


@given(data=st.data())
def test_simpler_inputs_are_valid_and_different(problem, data):
    case = data.draw(small_cases(problem))
    for simpler in islice(problem.cases.simpler(case), 60):
        assert problem.parse(simpler.text).text == simpler.text != case.text


def test_examples_are_canonical_and_can_be_drawn_and_explained(problem):
    assert len(problem.cases.examples) >= 4
    for _, text in problem.cases.examples.values():
        replay = problem.play(problem.parse(text))
        assert replay.case.text == text
        for step in (0, 1, replay.steps):
            grid = problem.display.draw(replay, Look(step))
            assert grid.window.holds(grid.focus)
            assert len(grid.tiles) == grid.window.size
            assert problem.display.explain(replay, Look(step))


def test_the_example_offered_for_an_untested_rule_tests_it(problem):
    idle = problem.play(problem.parse(next(iter(problem.cases.examples.values())).text))
    rules = problem.printed.untested(idle, 0)
    assert len(rules) >= 7
    for rule in rules:
        replay = problem.play(problem.parse(problem.cases.examples[rule.example].text))
        assert rule not in problem.printed.untested(replay, replay.steps)


@given(data=st.data())
def test_the_run_that_output_is_compared_with_is_the_engines(problem, data):
    replay = problem.play(data.draw(small_cases(problem)))
    run = problem.printed.truth(replay)
    step = data.draw(st.integers(0, replay.steps))
    drawn = problem.printed.views[0].draw(run.frames(np.array([step]), None)).values
    assert drawn.ravel().tolist() == replay.boards(step)[0].ravel().tolist()
    assert (run.answer(), run.reach(10**6)) == (replay.answer, replay.steps)


@given(data=st.data())
def test_each_modelled_mistake_answers_as_a_program_with_it_does(problem, data):
    students, case = STUDENTS[problem.slug], data.draw(small_cases(problem))
    assert [mistake.slug for mistake in problem.printed.mistakes] == students.MISTAKES
    for mistake in problem.printed.mistakes:
        answers = {start(case).answer() for start in mistake.variants}
        assert students.answer(case.text, mistake.slug) in answers, mistake.slug


def test_slugs_that_are_stored_are_unique(problem):
    for things in (problem.printed.views, problem.printed.timings):
        assert len({each.slug for each in things}) == len(things)


def test_the_largest_replay_is_under_10_mb(problem):
    assert problem.play(problem.parse(largest(problem.slug))).nbytes < 10 * 2**20


def _answers_of(folder):
    paths = sorted(folder.glob("*.in"))
    assert paths
    for path in paths:
        [pasted] = read_paste(path.read_text())
        answer = pasted.problem.play(pasted.case).answer
        assert answer == int(path.with_suffix(".out").read_text()), path.name


def test_edge_cases():
    _answers_of(DATA / "cases")


def test_a_boxed_in_shark_is_refused_by_name():
    with pytest.raises(InputError, match=r"line 2: shark 1 at \(1,1\) has no empty cell"):
        read_paste((DATA / "cases" / "shark-boxed-in.bad").read_text())


def test_published_samples():
    folder = ROOT.parent / "shared" / "published"
    if not folder.is_dir():
        pytest.skip("the published samples may not be copied, and ../shared/published is absent")
    _answers_of(folder)
