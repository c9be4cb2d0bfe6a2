"""The test set and the shrinker, against student programs run in this process."""

from functools import cache
from itertools import product
from random import Random

import pytest

from tests.students import STUDENTS, tornado
from webapp.judge.check import Options, check
from webapp.judge.running import Ending, Outcome
from webapp.judge.shrinking import shrink
from webapp.problems import PROBLEMS
from webapp.problems.testset import full_set, mistakes_giving, quiz

EVERY_MISTAKE = [(slug, mistake) for slug in PROBLEMS for mistake in STUDENTS[slug].MISTAKES]


@pytest.mark.parametrize(("slug", "mistake"), EVERY_MISTAKE)
def test_each_mistake_is_caught_shrunk_and_named(slug, mistake):
    problem, answer = PROBLEMS[slug], STUDENTS[slug].answer

    def runner(text, _):
        return Outcome(Ending.FINISHED, f"{answer(text, mistake)}\n")

    report = check(problem, runner, Options(cases=20, shrink_seconds=600))
    text = report.failure.test.case.text
    assert report.verdict == "wrong"
    assert problem.parse(text).size <= 5
    assert answer(text, mistake) != answer(text) == report.failure.test.answer
    assert mistake in [cause.slug for cause in report.causes]
    assert len(report.causes) <= 2
    if mistake.startswith("limit"):
        assert (report.failure.test.case.size, report.step) == (4, 1000)


@pytest.mark.parametrize(("slug", "mistake"), EVERY_MISTAKE)
def test_the_quiz_exposes_and_names_each_mistake(slug, mistake):
    tests = quiz(PROBLEMS[slug])
    given = [(test.case, STUDENTS[slug].answer(test.case.text, mistake)) for test in tests]
    assert [answer for _, answer in given] != [test.answer for test in tests]
    named = mistakes_giving(PROBLEMS[slug].printed.mistakes, given)
    assert [each.slug for each in named] == [mistake]


def test_a_failure_on_a_large_board_is_shrunk_too(problem):
    answer, mistake = STUDENTS[problem.slug].answer, STUDENTS[problem.slug].MISTAKES[3]

    def fails(case):
        return answer(case.text, mistake) != answer(case.text)

    cases = (problem.cases.generate(Random(seed), 11) for seed in range(50))
    smallest = shrink(problem, next(filter(fails, cases)), fails, seconds=600)
    assert smallest.size <= 5
    assert fails(problem.parse(smallest.text))


@cache
def _tornado_cases():
    problem = PROBLEMS["tornado"]
    judged = [(test.case.text, test.answer) for test in full_set(problem) if test.case.size < 60]
    others = [
        problem.cases.generate(Random(seed), 5 + seed % 4 * 2).text for seed in range(500, 540)
    ]
    return judged[::-1][40:] + judged[::-1][:40], [(text, tornado.answer(text)) for text in others]


@pytest.mark.parametrize("only_the_test", [False, True], ids=["offset", "bounds-test"])
@pytest.mark.parametrize("way", range(4))
def test_one_off_slips_are_caught_wherever_they_can_change_an_answer(way, only_the_test):
    judged, others = _tornado_cases()
    caught = 0
    for share, offset in product(range(10), product(range(-2, 3), repeat=2)):
        slip = tornado.Slip(way, share, offset, only_the_test)
        if offset == tornado.pattern(way)[share][:2]:
            continue
        if any(tornado.answer(text, slip) != right for text, right in judged):
            caught += 1
        else:
            assert all(tornado.answer(text, slip) == right for text, right in others), slip
    assert caught > 150
