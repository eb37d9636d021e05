// The dialogs that add an entry, and that give an unknown word a meaning.

import { askName, toast } from "/shared/dialogs.js";
import { byId, capital, el, freshId, ticked } from "/shared/dom.js";
import { showTab } from "./heading.js";
import { browse } from "./navigation.js";
import { session } from "./session.js";

const NOUNS = ["resources", "pieces", "tracks", "places", "markers", "kinds", "values", "phrases"];

function radios(legend, labels) {
  const name = freshId();
  const boxes = labels.map((_, at) => el("input", { type: "radio", name, checked: !at }));
  const lines = boxes.map((box, at) => ticked(el("span", {}, labels[at]), box));
  return {
    element: labels.length > 1 && el("fieldset", {}, el("legend", {}, legend), lines),
    chosen: () =>
      Math.max(
        0,
        boxes.findIndex((box) => box.checked),
      ),
  };
}

export async function addEntry(section) {
  const { one, about, naming, starts } = session.group(section);
  const start = radios("To begin with", starts);
  const help = [about, naming].filter(Boolean).join(" ");
  const question = { title: `Add ${one}`, help, more: start.element, verb: "Add" };
  const add = (name) => session.act("add", { section, name, start: start.chosen() });
  if (!(await askName(question, add))) return;
  showTab("form");
  browse(false);
  const first = byId("form").querySelector(".rule textarea");
  (first ?? byId("form").querySelector("input, select"))?.focus();
  if (first?.value) first.select();
}

/** The rule that has the word stays open, unless the new entry has yet to be written. */
export async function declareWord(word) {
  const groups = NOUNS.map((section) => session.group(section));
  const labels = groups.map(({ one, about }) => [capital(one), el("small", {}, about)]);
  const what = radios("It is a", labels);
  const question = { title: `What is “${word}”?`, value: word, more: what.element, verb: "Add" };
  const add = (name) => {
    const section = NOUNS[what.chosen()];
    return session.act("add", { section, name, stay: !["phrases", "values"].includes(section) });
  };
  if (await askName(question, add))
    toast(`It is in the list, under ${groups[what.chosen()].title}.`);
}
