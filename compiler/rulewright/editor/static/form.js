// The form for the open entry. A field is only made again when its shape changes, so typing is safe.

import { alike, button, byId, el, fill } from "/shared/dom.js";
import { Field } from "./field.js";
import { drawMembers } from "./members.js";
import { open } from "./navigation.js";
import { describe } from "./problems.js";
import { session } from "./session.js";

const OPEN_AT_FIRST = ["Where fields print", "Look"];

const shapeOf = (item, { value, help, words, needs_key, understood, text, ...rest }) =>
  JSON.stringify([item, rest]);
const bearsOn = (problem, { path }) => path.every((key, at) => key === problem.path[at]);

export function startForm() {
  const form = byId("form");
  const others = el("div.messages", { "aria-live": "polite" });
  let fields = new Map(); // by shape
  let shown = null;

  function build(entry, shapes) {
    const focused = document.activeElement;
    const wasIn = [...fields.values()].find((field) => field.made.element.contains(focused));
    const folds = alike(entry.item, shown) ? [...form.querySelectorAll("details")] : [];
    const wasOpen = new Map(folds.map((fold) => [fold.firstChild.textContent, fold.open]));
    const made = (shape, at) => fields.get(shape) ?? new Field(entry.item, entry.controls[at]);
    fields = new Map(shapes.map((shape, at) => [shape, made(shape, at)]));
    shown = entry.item;

    const all = [...fields.values()];
    const inGroup = (group) =>
      all.filter(({ control }) => (control.group ?? null) === group && !control.under);
    const draw = (field) =>
      field.control.kind === "members" ? drawMembers(field, all) : field.inForm();
    const laidOut = (group) => el("div.fields", {}, inGroup(group).map(draw));
    const fold = (group) => {
      const isWritten = ({ control }) => control.kind === "paragraph" && control.value;
      const open =
        wasOpen.get(group) ?? (OPEN_AT_FIRST.includes(group) || inGroup(group).some(isWritten));
      return el("details", { open }, el("summary", {}, group), laidOut(group));
    };
    const groups = entry.controls.filter(({ under }) => !under).map(({ group }) => group);
    const { about } = session.group(entry.item[0]) ?? {};
    const toKind = () => open(["kinds", entry.one]);
    fill(
      form,
      about && el("p.help.about", {}, about),
      others,
      laidOut(null),
      entry.card && button(`Fields and look of every ${entry.one}`, toKind, "link.onward"),
      [...new Set([...OPEN_AT_FIRST.filter((one) => groups.includes(one)), ...groups])]
        .filter(Boolean)
        .map(fold),
    );
    if (wasIn) (focused.isConnected ? focused : fieldOf(wasIn.place).made?.input)?.focus();
  }

  session.on("entry", (entry) => {
    if (!entry) return;
    const shapes = entry.controls.map((control) => shapeOf(entry.item, control));
    if (!alike(shapes, [...fields.keys()])) build(entry, shapes);
    // The innermost control shows it: a cell, rather than its table.
    const homeOf = (problem) => entry.controls.findLast((control) => bearsOn(problem, control));
    entry.controls.forEach((control, at) => {
      const field = fields.get(shapes[at]);
      const problems = entry.problems.filter((problem) => homeOf(problem) === control);
      field.update(control, problems);
      if (problems.length) field.messages.closest("details")?.setAttribute("open", "");
    });
    const withPlace = (problem) =>
      /\w/.test(problem.path[0] ?? "") && problem.code !== "unknown-key"
        ? { ...problem, message: `in its ${problem.path[0]}: ${problem.message}` }
        : problem;
    const unplaced = entry.problems.filter((problem) => !homeOf(problem));
    fill(
      others,
      unplaced.map((problem) => describe(withPlace(problem), {})),
    );
  });

  const fieldOf = ({ item, path }) =>
    [...fields.values()].find((field) => alike(field.place, { item, path })) ?? {};
  session.on("sent", (edit) => (fieldOf(edit).basis = edit.now));
  session.on("unsent", (edit) => fieldOf(edit).forget?.());
}
