// Sentences to start from, in the pack's own words.

import { closeButton, dialog } from "/shared/dialogs.js";
import { el, fill, rove } from "/shared/dom.js";
import { session } from "./session.js";

/** The chosen sentence, or nothing. */
export async function pickSentence() {
  const sentences = await session.read("phrasebook");
  return dialog(
    "Start from a sentence",
    (close) => {
      const found = el("div.sentences");
      const search = el("input", {
        type: "search",
        "aria-label": "Search sentences",
        placeholder: "Search",
        autofocus: true,
      });
      search.oninput = () => {
        const wanted = search.value.toLowerCase();
        const fitting = sentences.filter((one) =>
          Object.values(one).join(" ").toLowerCase().includes(wanted),
        );
        const rows = fitting.map(({ group, example }, at) => [
          group !== fitting[at - 1]?.group && el("h3", {}, group),
          el(
            "button",
            { type: "button", onclick: () => close(example), tabIndex: at ? -1 : 0 },
            example,
          ),
        ]);
        fill(found, rows, !rows.length && el("p.empty", {}, "Nothing matches."));
      };
      search.oninput();
      search.onkeydown = ({ key }) => {
        if (key === "ArrowDown") found.querySelector("button")?.focus();
      };
      rove(found, "button", ["ArrowUp", "ArrowDown"]);
      const submit = () => found.querySelector("button")?.click();
      return { body: [search, found], buttons: closeButton(close), submit };
    },
    "wide",
  );
}
