// Starts the page's parts and joins them up.

import { Refused, Unreachable } from "./api.js";
import { toast } from "./dialogs.js";
import { byId, el, fill } from "./dom.js";
import { startForm } from "./form.js";
import { addEntry, startHeading } from "./heading.js";
import { startList } from "./list.js";
import { startPreview } from "./preview.js";
import { session } from "./session.js";
import { listProblems, startToolbar } from "./toolbar.js";
import { startTrial } from "./trial.js";

const POLL_MILLISECONDS = 1500;

/** In a narrow window, the list takes the place of the form. */
function browse(isOpen) {
  document.body.classList.toggle("browsing", isOpen);
  byId("browse").ariaExpanded = String(isOpen);
  if (isOpen) byId("search").select();
}

async function onOpen(item) {
  await session.open(item);
  browse(false);
  byId("main").scrollTop = 0;
  byId("entry-name").focus();
}

async function onAdd(section, one) {
  if (!(await addEntry(section, one))) return;
  browse(false);
  (byId("form").querySelector(".rule textarea") ?? byId("form").querySelector("input"))?.focus();
}

function showNotice(entry) {
  const isBroken = session.overview.problems.length > 0;
  const [title, advice] = isBroken
    ? [
        "A file cannot be read",
        "Mend it in a text editor. This page carries on by itself when you save it.",
      ]
    : ["Nothing here yet", "Add the first card or rule with a + in the list."];
  byId("notice").hidden = Boolean(entry);
  fill(byId("notice"), !entry && [el("h2", {}, title), el("p", {}, advice), listProblems(onOpen)]);
}

function itemInAddress() {
  const [section, id] = new URLSearchParams(location.hash.slice(1)).entries().next().value ?? [];
  return [section, id];
}

async function keepPolling() {
  if (!document.hidden) await session.poll().catch(() => {});
  setTimeout(keepPolling, POLL_MILLISECONDS);
}

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refused || event.reason instanceof Unreachable)
    event.preventDefault();
  toast(event.reason.message);
});
addEventListener("keydown", (event) => {
  if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  browse(true);
  byId("search").focus();
});
byId("browse").onclick = () => browse(byId("browse").ariaExpanded !== "true");
byId("skip").onclick = () => byId("entry-name").focus();

startToolbar({ onOpen });
startList({ onOpen, onAdd });
startHeading({ onTry: startTrial() });
startForm();
startPreview({ onOpen });
session.on("entry", showNotice);
session.on("entry", (entry) => {
  const hash = entry && `#${new URLSearchParams([entry.item])}`;
  if (hash && hash !== location.hash) history.replaceState(null, "", hash);
});

await session.start();
await session.open(itemInAddress());
keepPolling();
