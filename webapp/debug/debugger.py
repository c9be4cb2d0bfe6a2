"""Runs the checks one at a time, and keeps the latest. A source is kept only here, in memory."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from threading import Lock

from cachetools import LRUCache

from ..judge import (
    LANGUAGES,
    SUFFIXES,
    BuildError,
    Cancelled,
    Options,
    Progress,
    Source,
    Stage,
    WarmCompilers,
    judge,
    recognise,
)
from ..judge.languages import languages_of
from ..judge.logs import log_our_error
from ..message import say
from ..problems import CHOICES
from .runs import Choices, Past, Run, Trouble

MAX_RUNS = 32
"""An open tab keeps asking for its own run, so it is the earlier versions that are forgotten."""


class Debugger:
    def __init__(self, path: Path | None, choices: Choices, options: Options) -> None:
        self.path = path
        """The file that is followed, if one is."""
        self.preset = _with(choices, Past())
        """What the command line chose. It holds for the first program alone."""
        self.outside: Run | None = None
        """The latest check that belongs to no tab: the followed file's, or a script's."""
        # People come here with a program that is wrong.
        self._options = replace(options, expects_a_failure=True)
        self._compilers = WarmCompilers()
        self._runs = LRUCache[str, Run](MAX_RUNS)
        self._unfinished: set[Run] = set()
        self._lock, self._worker = Lock(), ThreadPoolExecutor(1)
        self._is_closed = False

    def run(self, run_id: str) -> Run | None:
        with self._lock:
            return self._runs.get(run_id)

    def check(self, text: str, choices: Choices, after: Run | None) -> Run:
        """Starts a tab's check. It cancels the one that it comes `after`, and no other tab's."""
        return self._start(self._new_run(text, choices, after))

    def check_outside(self, text: str, choices: Choices) -> Run:
        self.outside = self.check(text, choices, self.outside)
        return self.outside

    def check_file(self, choices: Choices | None = None) -> Run:
        assert self.path
        text, trouble = self.outside.text if self.outside else "", None
        try:
            text = Source.read(self.path).text
        except BuildError as error:
            trouble = Trouble("unusable", error.message)
        run = self._new_run(text, choices or Choices(), self.outside)
        run.path, run.trouble = self.path, trouble
        self.outside = self._start(run)
        return run

    def close(self) -> None:
        """Returns when no process and no temporary file is left."""
        with self._lock:
            self._is_closed = True
            for run in self._unfinished:
                run.cancel.set()
        self._worker.shutdown()
        self._compilers.close()

    def _new_run(self, text: str, choices: Choices, after: Run | None) -> Run:
        text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        offered, self.preset = after.legacy if after else self.preset, Past()
        if after:
            after.cancel.set()
        if offered.belongs_to(text):
            return Run(text, _with(choices, offered))
        return Run(text, _with(choices, Past()), other=offered)

    def _start(self, run: Run) -> Run:
        with self._lock:
            if not self._is_closed:
                self._runs[run.id] = run
                self._unfinished.add(run)
                self._worker.submit(self._work, run)
        return run

    def _work(self, run: Run) -> None:
        run.progress, run.problem = Progress(Stage.BUILDING), run.past.problem
        try:
            if run.cancel.is_set():
                raise Cancelled
            if not run.trouble:
                self._judge_in_its_language(run)
        except BuildError as error:
            run.trouble = Trouble("unusable", error.message, error.output)
        except Cancelled:
            run.trouble = Trouble("cancelled", say("The check was cancelled."))
        except Exception as error:
            log_our_error(error)
            run.trouble = Trouble("unusable", say("Something went wrong on our side."))
        run.is_finished = True
        with self._lock:
            self._unfinished.remove(run)

    def _judge_in_its_language(self, run: Run) -> None:
        chosen = LANGUAGES.get(run.past.language)
        chosen = chosen or (SUFFIXES[run.path.suffix.lower()] if run.path else None)
        languages = [chosen] if chosen else languages_of(run.text)
        errors = []
        for language in languages:
            run.language = language
            try:
                return self._judge(run, Source(run.text, language, run.path))
            except BuildError as error:
                errors.append(error)
        run.language = languages[0]
        raise errors[0]

    def _judge(self, run: Run, source: Source) -> None:
        def note(progress: Progress) -> None:
            run.progress = progress

        if not run.problem:
            run.recognition = recognise(source, run.cancel, self._compilers)
            run.problem = run.recognition.problem
        if not run.problem:
            return
        is_settled = bool(run.recognition) or run.past.settles_the_problem_of(run.text)
        options = replace(self._options, first=run.past.inputs, doubts_problem=not is_settled)
        report = judge(run.problem, source, options, note, run.cancel, self._compilers)
        if report.recognition and run.past.judged_text:
            # It only looked like an edit, so it inherits nothing after all.
            run.other, run.past, run.problem = run.past, Past(language=run.past.language), None
            self._judge(run, source)
        else:
            run.report = report


def _with(choices: Choices, past: Past) -> Past:
    """Another problem starts afresh: the inputs and faults of the last one say nothing of it."""
    language = choices.language or past.language
    problem = CHOICES.get(choices.problem, past.problem)
    if problem is past.problem:
        judged_text = "" if choices.problem else past.judged_text
        return replace(past, language=language, judged_text=judged_text)
    return Past(past.text, language, problem)
