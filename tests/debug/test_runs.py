"""What an edit inherits, and what another program or another tab does not."""

from tests.debug.apps import debug_app
from tests.debug.programs import edited, endless, rounding, solution
from tests.helpers import JSON, need_compiler, warm_javacs
from tests.servers import until
from webapp.debug.runs import Choices
from webapp.judge.languages import Job


def test_an_edit_keeps_the_problem_and_is_tried_on_the_last_failure(debugger, check):
    check(rounding("py"), problem="tornado")
    failed = debugger.outside.report.failing_input
    check("print(")
    check(f"# again\n{rounding('py')}")
    run = debugger.outside
    assert (run.recognition, run.report.passed, run.report.failing_input) == (None, 0, failed)


def test_a_fault_is_mended_only_until_it_comes_back(debugger, check):
    def mended(source):
        check(source, problem="tornado")
        return len(debugger.outside.mended)

    crashing = edited(rounding("py"), "    return out", "    return otu")
    assert [mended(each) for each in (crashing, rounding("py"), crashing)] == [0, 1, 0]


def test_a_bug_that_hid_another_in_its_phase_is_seen_to_be_gone(check):
    on_large_boards = edited(solution("py"), "out += rest", "out += rest + (n > 3 and rest > 0)")
    check(edited(on_large_boards, "out += share", "pass"), problem="tornado")
    page = check(on_large_boards)
    assert ('data-verdict="wrong"' in page, 'id="gained"' in page) == (True, True)


def test_neither_a_choice_nor_a_guess_carries_over_to_another_program(debugger, check):
    check("print(5)", problem="tornado", language="python")
    check(solution("py", "baby-shark").replace("print(", "print(1 + "))
    assert (debugger.outside.problem.slug, debugger.outside.past.language) == ("baby-shark", "")
    check("print(6)")
    assert debugger.outside.verdict == "undetected"


def test_a_shared_template_does_not_make_another_program_an_edit(debugger, check):
    def judged(source):
        check("".join(f"def helper_{n}(): return {n}\n" for n in range(90)) + source)
        run = debugger.outside
        return run.problem and run.problem.slug, run.verdict, run.mended

    assert judged(rounding("py")) == ("tornado", "wrong", [])
    assert judged(solution("py", "dust")) == ("dust", "pass", [])
    # By chance, this is the answer to dust's first small case.
    assert judged("print(sum(map(int, input().split())))") == (None, "undetected", [])


def test_a_large_edit_of_the_same_solution_keeps_its_past(debugger, check):
    check(rounding("py"))
    check("".join(f"unused_{n} = {n}\n" for n in range(12)) + solution("py"))
    assert (debugger.outside.verdict, len(debugger.outside.mended)) == ("pass", 1)


def test_javac_is_started_anew_only_for_the_first_check(database, monkeypatch):
    need_compiler(".java")
    compile_anew, started = Job.compile, []
    monkeypatch.setattr(Job, "compile", lambda *given: started.append(1) or compile_anew(*given))
    with debug_app(database) as app:
        run = app.extensions["debugger"].check(rounding("java"), Choices(), None)
        until(lambda: run.is_finished)
        assert (run.verdict, len(started), len(warm_javacs())) == ("wrong", 1, 1)
    assert not warm_javacs()


def test_the_commands_problem_holds_for_the_files_first_program_alone(database, tmp_path):
    file = tmp_path / "Main.py"

    def saved(text):
        file.write_text(text)
        run = app.extensions["debugger"].check_file(Choices())
        until(lambda: run.is_finished)
        return run.problem and run.problem.name

    with debug_app(database, path=file, preset="shark-codetree") as app:
        assert saved("a = 1\nb = 2\nprint(7)") == "shark-codetree"
        assert saved("a = 1\nb = 2\nprint(8)") == "shark-codetree"
        assert saved("print(9)") is None


def test_a_tab_waits_for_another_tabs_check_and_cancels_only_its_own(debugger, owner, tmp_path):
    def start(source, after=""):
        form = {"source": source, "problem": "tornado", "check": after}
        return debugger.run(owner.post("/debug", data=form, headers=JSON).json["run"])

    first, second = start(endless(tmp_path / "marker")), start("print(2 +)")
    assert "Waiting" in owner.get(f"/debug/progress?check={second.id}").json["doing"]
    assert not first.cancel.is_set()
    third = start("print(3 +)", after=first.id)
    until(lambda: third.is_finished)
    assert [each.verdict for each in (first, second, third)] == ["cancelled", *["unusable"] * 2]
    assert "print(2 +)" in owner.get(f"/debug?check={second.id}").text
    assert "print(" not in owner.get("/debug?check=of-an-earlier-start").text
    assert debugger.outside is None


def test_a_fault_that_was_not_seen_to_go_is_neither_green_nor_dropped(check):
    wrong_move = edited(solution("py", "shark"), "if choice is None and", "if")
    page = check(edited(solution("py", "shark"), "1001", "1000"), problem="shark")
    assert 'data-blamed="answer"' in page
    page = check(wrong_move)
    assert ('class="out-of-sight"' in page, 'class="mended"' in page) == (True, False)
