// Asking what to do when two changes meet.

import { closeButton, dialog } from "/shared/dialogs.js";
import { button, byId, el, refill } from "/shared/dom.js";
import { session } from "./session.js";

function inWords(value) {
  if (value === null || value === undefined || value === "") return "(nothing)";
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  if (typeof value !== "object") return String(value);
  return Object.entries(value)
    .map(([key, inner]) => `${key}: ${inWords(inner)}`)
    .join("\n");
}

/** Each side is a title and a value, or else a title and the elements that show it. */
export function sideBySide(...sides) {
  const column = ([title, value, drawn]) =>
    el("div", {}, el("h4", {}, title), el("p", {}, drawn ?? inWords(value)));
  return el("div.sides", {}, sides.map(column));
}

function drawHeld([edit, refusal]) {
  const name = session.listed(edit.item)?.name ?? edit.item[1];
  const choice = (label, outcome) => button(label, () => session.decide(edit, outcome));
  const [title, words, sides, choices] = refusal.isConflict
    ? [
        "This was changed elsewhere",
        `The ${edit.path.at(-1)} of ${name} has changed in another tab or on the disk. ` +
          "Whichever you choose, Undo brings back the other.",
        [
          ["Yours", edit.value],
          ["The other", refusal.details.theirs],
        ],
        [choice("Use the other", "theirs"), choice("Keep mine", "mine")],
      ]
    : [
        "This change cannot be made",
        refusal.message,
        [["What you typed", edit.value]],
        [choice("Drop it", "drop"), choice("Try again", "retry")],
      ];
  return el(
    "div",
    { role: "dialog", "aria-label": title },
    el("h3", {}, title),
    el("p", {}, words),
    sideBySide(...sides),
    el("div.inline", {}, choices),
  );
}

/** These come up in the midst of typing, so they never take the focus: no key can answer one. */
export function startConflicts() {
  session.on("held", (held) => {
    byId("held").hidden = !held.length;
    refill(byId("held"), held.map(drawHeld));
  });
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
