"""A playtest or a tuning that runs in the background while the page watches its progress."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from threading import Event, Lock, Thread
from typing import Any

from rulewright.compose.document import Part
from rulewright.editor.refusals import Refusal
from rulewright.english import series
from rulewright.model.fingerprint import fingerprint
from rulewright.model.pack import Pack
from rulewright.playtest.plan import BadPlan, Plan
from rulewright.playtest.progress import Countdown
from rulewright.runtime import RuleError


@dataclass(frozen=True)
class Request:
    pack: Pack
    top: Part  # what the pack was composed from
    against: Pack | None
    plan: Plan
    vary: Sequence[str]  # with any, it is a tuning
    controls: dict[str, Any]  # as the page had them, for when it is opened again


def as_original(earlier: Pack, top: Part) -> Pack:
    """It is compiled under the name of the pack that is being edited, and needs its own."""
    return replace(earlier, id=series([one.name for one in top.parents]) or "the last save")


def choices(pack: Pack | None) -> dict[str, Any]:
    """What the dialog can offer. It opens on rules with mistakes too, to show the last run."""
    from rulewright.playtest.tuning.numbers import dials_of

    if pack is None:
        return {"rules": "", "modules": [], "cards": [], "strategies": [], "numbers": []}
    return {
        "rules": fingerprint(pack),
        "modules": [
            {"id": m.id, "name": m.name, "usual": m.default} for m in pack.modules.values()
        ],
        "cards": [{"id": card.id, "name": card.name} for card in pack.cards],
        "strategies": [one.name for one in pack.strategies],
        "numbers": [{"name": dial.name, "now": dial.now} for dial in dials_of(pack)],
    }


class Playtester:
    def __init__(self) -> None:
        self._starting = Lock()
        self._stop = Event()
        self._countdown = Countdown()
        self._state: dict[str, Any] = {"running": False}
        self._about: dict[str, Any] = {}
        self._report = ""

    def start(self, request: Request) -> None:
        with self._starting:
            if self._state["running"]:
                raise Refusal("A playtest is running already.")
            self._stop.clear()
            self._about = {"controls": request.controls, "rules": fingerprint(request.pack)}
            self._advance("Getting ready", 0, 0)
            Thread(target=self._run, args=[request], daemon=True).start()

    def stop(self) -> None:
        self._stop.set()

    def progress(self) -> dict[str, Any]:
        return self._state | self._about

    def report(self) -> str:
        if not self._report:
            raise Refusal("No playtest has finished yet.")
        return self._report

    def _advance(self, task: str, done: int, total: int) -> None:
        left = self._countdown.left(task, done, total)
        self._state = {"running": True, "task": task, "done": done, "total": total, "left": left}

    def _run(self, request: Request) -> None:
        outcome: dict[str, Any] = {"fault": "rulewright itself went wrong. Please report it."}
        try:
            outcome = self._tune(request) if request.vary else self._playtest(request)
        except (BadPlan, RuleError) as problem:
            outcome = {"fault": str(problem)}
        finally:
            self._state = {"running": False, **outcome}

    # The statistics and charts are slow to import, and the editor must open at once.

    def _playtest(self, request: Request) -> dict[str, Any]:
        from rulewright.playtest.report import findings, page
        from rulewright.playtest.running import playtest

        report = playtest(request.pack, request.plan, request.against, self._advance, self._stop)
        self._report = page.render(report)
        return _told(
            findings.setting(report), findings.bots_line(report), findings.findings(report)
        )

    def _tune(self, request: Request) -> dict[str, Any]:
        from rulewright.playtest.tuning import report
        from rulewright.playtest.tuning.runs import Tuner

        tuner = Tuner(request.pack, request.top, request.vary, request.plan, request.against)
        tuning = tuner.run(self._advance, self._stop)
        self._report = report.render(tuning)
        told = _told(report.setting(tuning), report.bots_line(tuning), report.findings(tuning))
        return told | {"rows": report.rows(tuning)}


def _told(setting: str, skill: str, found: Sequence[Any]) -> dict[str, Any]:
    verdict, sentences = asdict(found[0]), [str(finding) for finding in found]
    return {"setting": setting, "skill": skill, "verdict": verdict, "findings": sentences}
