// The bar at the top: saving, undoing, and how things stand.

import { Refused } from "/shared/api.js";
import { showChanges } from "./changes.js";
import { chooseOnDisk } from "./conflicts.js";
import { closeButton, dialog, toast } from "/shared/dialogs.js";
import { button, byId, counted, el, fill } from "/shared/dom.js";
import { failing, runAllExamples } from "./examples.js";
import { open } from "./navigation.js";
import { followPlaytest, showPlaytest } from "./playtest.js";
import { showPrinting } from "./printing.js";
import { describeFromAfar } from "./problems.js";
import { showSeating } from "./seating.js";
import { session } from "./session.js";
import { chooseFiles, PICTURES, SPREADSHEETS, takeFiles } from "./uploads.js";

// The browser keeps what is typed meanwhile for this address alone.
const STOPPED =
  "The editor has stopped. Your changes are kept: run “rulewright edit” again, with " +
  `“--port ${location.port}”, and carry on there.`;

function tellOfSaving() {
  const { errors, revision } = session.status;
  const saved = `Saved ${session.overview.file}`;
  if (session.held.length) return toast(`${saved}, without the change that waits below.`);
  if (errors) return toast(`${saved}, with ${counted(errors, "mistake")} still to mend.`);
  toast(`${saved}.`);
  const tell = (failed) =>
    failed &&
    revision === session.status.revision &&
    toast(`${saved}. ${failing(failed)}: see the list.`);
  runAllExamples().then(tell, () => {});
}

async function save() {
  try {
    await session.act("save");
    tellOfSaving();
  } catch (problem) {
    if (!(problem instanceof Refused && problem.details.disk)) throw problem;
    await settle();
  }
}

async function settle() {
  const { status, ...outlook } = await session.read("conflict");
  const choice = await chooseOnDisk(status.overtaken, outlook);
  if (!choice) return;
  await session.act("settle", { merge: choice === "merge", revision: status.revision });
  if (choice === "merge") await save();
  else toast("This is the file as it is on the disk. Undo brings your changes back.");
}

async function showMistakes() {
  await session.poll();
  const item = await dialog(
    "Mistakes",
    (close) => ({
      body: session.overview.problems.map((problem) => describeFromAfar(problem, close)),
      buttons: closeButton(close, "Close"),
    }),
    "wide",
  );
  if (item) await open(item);
}

function showStatus({ unsaved, exists, undo, redo, errors, overtaken, fault }) {
  const isUnsaved = unsaved || session.outbox.all.length > 0;
  const state = isUnsaved ? "Unsaved changes" : exists ? "Saved" : "Not written yet";
  if (byId("save-state").textContent !== state) fill(byId("save-state"), state);
  byId("save-state").className = isUnsaved ? "unsaved" : "";
  // Not `disabled`, which would take the focus from someone pressing it to the end.
  byId("undo").ariaDisabled = String(!undo);
  byId("redo").ariaDisabled = String(!redo);
  byId("mistakes").hidden = !errors;
  fill(byId("mistakes"), counted(errors, "mistake"));
  const clash = overtaken.length > 0 && `${overtaken.join(" and ")} has changed on the disk.`;
  const message = (!session.isReachable && STOPPED) || clash || fault;
  const banner = byId("banner");
  if (banner.dataset.message === message) return;
  banner.dataset.message = message;
  banner.hidden = !message;
  fill(banner, message, message === clash && button("Sort it out", settle));
}

/** Shows that a slow command is under way, and keeps a second click from opening it twice. */
async function busily(pressed, command) {
  if (pressed.ariaBusy === "true") return;
  pressed.ariaBusy = String(!("repeats" in pressed.dataset));
  try {
    await command();
  } finally {
    pressed.ariaBusy = "false";
  }
}

export function startToolbar() {
  const commands = {
    save,
    undo: () => session.act("undo"),
    redo: () => session.act("redo"),
    changes: showChanges,
    import: async () => takeFiles(await chooseFiles(`${SPREADSHEETS},${PICTURES}`, true)),
    mistakes: showMistakes,
    print: showPrinting,
    play: showSeating,
    playtest: showPlaytest,
  };
  for (const [id, command] of Object.entries(commands))
    byId(id).onclick = () => busily(byId(id), command);
  followPlaytest();
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog"))
      return;
    const hasOwnUndo = event.target.matches("#search, #trial input");
    const undoing = hasOwnUndo ? {} : { z: event.shiftKey ? "redo" : "undo", y: "redo" };
    const name = { s: "save", p: "print", ...undoing }[event.key.toLowerCase()];
    if (!name) return;
    event.preventDefault();
    if (name === "save")
      save(); // one that is under way may lack the last keystrokes
    else byId(name).click();
  });
  session.on("status", (status) => status && showStatus(status));
  session.on("overview", ({ name, file, path }) => {
    document.title = `${name} · rulewright`;
    fill(byId("pack-name"), name);
    fill(byId("file-name"), file);
    byId("file-name").title = path;
  });
}
