// Asking what to do when two changes meet.

import { closeButton, dialog } from "./dialogs.js";
import { button, el } from "./dom.js";

function inWords(value) {
  if (value === null || value === undefined || value === "") return "(nothing)";
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  if (typeof value !== "object") return String(value);
  return Object.entries(value)
    .map(([key, inner]) => `${key}: ${inWords(inner)}`)
    .join("\n");
}

export function sideBySide(...sides) {
  const column = ([title, value]) =>
    el("div", {}, el("h4", {}, title), el("p", {}, inWords(value)));
  return el("div.sides", {}, sides.map(column));
}

/** True to keep what was typed here. Either answer loses something, so Escape asks again. */
export async function chooseBetween(edit, theirs) {
  const choice = await dialog("This was changed elsewhere", (close) => ({
    body: [
      el(
        "p",
        {},
        `The ${edit.path.at(-1)} of ${edit.item[1]} has changed in another tab or on the disk.`,
      ),
      sideBySide(["Yours", edit.value], ["The other", theirs]),
    ],
    buttons: [
      button("Use the other", () => close("theirs")),
      button("Keep mine", () => close("mine")),
    ],
  }));
  return choice ? choice === "mine" : chooseBetween(edit, theirs);
}

export function showUnsent(edit, reason) {
  return dialog("This change cannot be made", (close) => ({
    body: [
      el("p", {}, reason),
      sideBySide(["What you typed, should you want to copy it", edit.value]),
    ],
    buttons: closeButton(close, "Close"),
  }));
}

/** "merge", "theirs", or nothing. */
export function chooseOnDisk(files, { clashes, obstacle }) {
  const clash = ({ path, mine, theirs }) => [
    el("h3", {}, path.filter((key) => key !== "change" && key !== "add").join(" › ")),
    sideBySide(["Yours", mine], ["On the disk", theirs]),
  ];
  const outlook = clashes.length
    ? "Both changed what is below. If you combine them, yours is used there."
    : "The two sets of changes do not touch each other, so you can keep both.";
  return dialog("Changed on the disk", (close) => ({
    body: [
      el("p", {}, `Another program has changed ${files.join(" and ")} since you began to edit.`),
      el("p", {}, obstacle || outlook),
      clashes.map(clash),
    ],
    buttons: [
      closeButton(close, "Not now"),
      button("Drop my changes", () => close("theirs")),
      !obstacle && button("Combine and save", () => close("merge"), "primary"),
    ],
  }));
}
