// Starts the page's parts and joins them up.

import { Refused, Unreachable } from "/shared/api.js";
import { startConflicts } from "./conflicts.js";
import { toast } from "/shared/dialogs.js";
import { byId, dropSecondClicks, el, fill } from "/shared/dom.js";
import { startExamples } from "./examples.js";
import { startForm } from "./form.js";
import { startHeading } from "./heading.js";
import { startList } from "./list.js";
import { browse, startNavigation } from "./navigation.js";
import { startPreview } from "./preview.js";
import { describeFromAfar } from "./problems.js";
import { session } from "./session.js";
import { startToolbar } from "./toolbar.js";
import { startTrial } from "./trial.js";
import { startDropping } from "./uploads.js";

const POLL_MILLISECONDS = 1500;

function noticeWords() {
  const { overview, gone } = session;
  if (!overview.groups.length) {
    const advice = "Mend it in a text editor. This page carries on by itself when you save it.";
    return ["A file cannot be read", advice];
  }
  const later = overview.variant && !gone?.own ? " Later on, Changes can put it back." : "";
  return [`${gone?.name} is no longer here`, `If it was removed, Undo brings it back.${later}`];
}

function showNotice(entry) {
  byId("notice").hidden = Boolean(entry);
  if (entry) return;
  const [title, advice] = noticeWords();
  const errors = session.overview.problems.filter(({ severity }) => severity === "error");
  fill(
    byId("notice"),
    el("h2", {}, title),
    el("p", {}, advice),
    errors.map((problem) => describeFromAfar(problem)),
  );
}

async function keepPolling() {
  if (!document.hidden) await session.poll().catch(() => {});
  setTimeout(keepPolling, POLL_MILLISECONDS);
}

addEventListener("click", dropSecondClicks, { capture: true });
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refused || event.reason instanceof Unreachable)
    event.preventDefault();
  toast(event.reason.message);
});
addEventListener("beforeunload", (event) => {
  if (session.outbox.all.length && !session.outbox.isKept) event.preventDefault();
});
addEventListener("keydown", (event) => {
  if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  browse(true);
  byId("search").focus();
});
byId("skip").onclick = () => byId("entry-name").focus();

const trial = startTrial();
startToolbar();
startConflicts();
startList();
startHeading({ onTry: trial.follow });
startForm();
startExamples({ onRun: trial.replay });
startPreview();
startDropping();
session.on("entry", showNotice);

await session.start();
await startNavigation();
keepPolling();
