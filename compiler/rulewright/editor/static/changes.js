// What this variant changes, in the words of the rules.

import { sideBySide } from "./conflicts.js";
import { closeButton, dialog, toast } from "/shared/dialogs.js";
import { button, el } from "/shared/dom.js";
import { open } from "./navigation.js";
import { session } from "./session.js";

const AS_WRITTEN = "While there are mistakes, the changes are shown as they are written.";

async function putBack({ title, item, row }) {
  await session.act("revert", { item, row });
  await open(item);
  toast(`${title} is back, as it last was.`);
}

function marking(tag, stretches) {
  return stretches.map(([text, differs]) => (differs && text.trim() ? el(tag, {}, text) : text));
}

function draw(change, close) {
  const { what, kind, title, detail, before, after, marked, item, reaches } = change;
  const isGone = what === "removed";
  const go = () => close(() => (isGone ? putBack(change) : open(item)));
  const sides = [
    ["Before", before, before ? marking("del", marked[0]) : null],
    ["Now", after, after ? marking("ins", marked[1]) : null],
  ];
  return el(
    "section.difference",
    {},
    el(
      "div.inline",
      {},
      el(`span.mark.${isGone ? "loss" : what === "added" ? "gain" : "change"}`, {}, what),
      el("h3", {}, title, el("small", {}, ` ${kind} ${detail}`.trimEnd())),
      item &&
        (session.overview.variant || !isGone) &&
        button(isGone ? "Put back" : "Open", go, "link"),
    ),
    sideBySide(...sides.filter(([, text]) => text || what === "changed")),
    reaches.length > 0 && el("p.help", {}, `This also changes ${reaches.join(", ")}.`),
  );
}

export async function showChanges() {
  const { changes, worded } = await session.read("changes");
  const next = await dialog(
    session.overview.variant ? "What this variant changes" : "Changes since the last save",
    (close) => ({
      body: changes.length
        ? [!worded && el("p.help", {}, AS_WRITTEN), changes.map((change) => draw(change, close))]
        : el("p", {}, "Nothing plays or reads differently yet."),
      buttons: closeButton(close, "Close"),
    }),
    "wide",
  );
  next?.();
}
