// What this variant changes, in the words of the rules.

import { sideBySide } from "./conflicts.js";
import { closeButton, dialog } from "./dialogs.js";
import { button, el } from "./dom.js";
import { session } from "./session.js";

export async function showChanges(onOpen) {
  const { changes } = await session.read("changes");
  const { variant } = session.overview;
  const draw = ({ what, kind, title, before, after, item, reaches }, close) => {
    const isGone = what === "removed";
    const go = () => close(isGone ? () => session.act("revert", { item }) : () => onOpen(item));
    return el(
      "section.difference",
      {},
      el(
        "div.inline",
        {},
        el(`span.mark.${isGone ? "loss" : what === "added" ? "gain" : "change"}`, {}, what),
        el("h3", {}, title, el("small", {}, ` ${kind}`)),
        item && (variant || !isGone) && button(isGone ? "Put back" : "Open", go, "link"),
      ),
      sideBySide(
        ...[
          ["Before", before],
          ["Now", after],
        ].filter(([, text]) => text || what === "changed"),
      ),
      reaches.length > 0 &&
        el("p.help", {}, `This also changes ${[...new Set(reaches)].join(", ")}.`),
    );
  };
  const next = await dialog(
    variant ? "What this variant changes" : "Changes since the last save",
    (close) => ({
      body: changes.length
        ? changes.map((change) => draw(change, close))
        : el("p", {}, "Nothing plays or reads differently yet."),
      buttons: closeButton(close, "Close"),
    }),
    "wide",
  );
  await next?.();
}
