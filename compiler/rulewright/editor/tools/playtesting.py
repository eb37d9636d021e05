"""A playtest that runs in the background while the page watches its progress."""

from __future__ import annotations

from dataclasses import dataclass
from threading import Event, Lock, Thread
from typing import Any

from rulewright.editor.refusals import Refusal
from rulewright.model.pack import Pack
from rulewright.playtest.plan import BadPlan, Plan
from rulewright.runtime import RuleError


@dataclass(frozen=True)
class Request:
    pack: Pack
    against: Pack | None
    plan: Plan


class Playtester:
    def __init__(self) -> None:
        self._starting = Lock()
        self._stop = Event()
        self._state: dict[str, Any] = {"running": False}
        self._report = ""

    def start(self, request: Request) -> None:
        with self._starting:
            if self._state["running"]:
                raise Refusal("A playtest is running already.")
            self._stop.clear()
            self._advance("Getting ready", 0, 0)
            Thread(target=self._run, args=[request], daemon=True).start()

    def stop(self) -> None:
        self._stop.set()

    def progress(self) -> dict[str, Any]:
        return self._state

    def report(self) -> str:
        if not self._report:
            raise Refusal("No playtest has finished yet.")
        return self._report

    def _advance(self, task: str, done: int, total: int) -> None:
        self._state = {"running": True, "task": task, "done": done, "total": total}

    def _run(self, request: Request) -> None:
        outcome: dict[str, Any] = {"fault": "rulewright itself went wrong. Please report it."}
        try:
            from rulewright.playtest.report.findings import findings
            from rulewright.playtest.report.page import render
            from rulewright.playtest.running import playtest

            report = playtest(
                request.pack,
                request.plan,
                against=request.against,
                progress=self._advance,
                stop=self._stop,
            )
            self._report = render(report)
            outcome = {"findings": [str(one) for one in findings(report)]}
        except (BadPlan, RuleError) as problem:
            outcome = {"fault": str(problem)}
        finally:
            self._state = {"running": False, **outcome}
