// The form for the open entry. It is only built again when its shape changes, so typing is safe.

import { Unreachable } from "/shared/api.js";
import { makeControl } from "./controls.js";
import { askName } from "/shared/dialogs.js";
import { alike, button, byId, el, fill, freshId } from "/shared/dom.js";
import { pickSentence } from "./phrasebook.js";
import { describe } from "./problems.js";
import { session } from "./session.js";

const WIDE = ["line", "paragraph", "effect", "formula", "list", "parts"];
const UNSEEN = Symbol("no value has been shown");

class Field {
  basis = UNSEEN; // the server's value that what is shown comes from
  #shown = "";

  constructor(item, control) {
    this.item = item;
    this.control = control;
    this.place = { item, path: control.path };
    this.help = el("p.help");
    this.made = makeControl(control, (value) => this.#send(value), {
      item,
      players: session.overview.players,
    });
    this.messages = el("div.messages", { id: freshId(), "aria-live": "polite" });
    this.made.input.id ||= freshId();
    this.made.input.setAttribute("aria-describedby", this.messages.id);
  }

  update({ value, help }, problems) {
    const unsent = session.outbox.find(this.place);
    fill(this.help, help);
    if (this.basis === UNSEEN || (!unsent && !alike(value, this.basis))) {
      this.made.show(unsent ? unsent.value : value);
      this.basis = value;
    }
    if (unsent) return; // the problems are about older text
    this.made.underline?.(problems);
    this.made.input.ariaInvalid = String(problems.some((problem) => problem.severity === "error"));
    if (this.#shown === JSON.stringify(problems)) return;
    this.#shown = JSON.stringify(problems);
    const set = (value) => this.#set(value);
    fill(
      this.messages,
      problems.map((problem) => describe(problem, { set, fix: this.#fixer(problem) })),
    );
  }

  #fixer({ path, start }) {
    if (start === null || !alike(path, this.control.path)) return null;
    const whole = ({ replacement }) => this.#set(replacement);
    const fix = this.made.fix ?? (this.control.kind === "choice" ? whole : null);
    return fix && ((problem) => session.outbox.find(this.place) || fix(problem));
  }

  #set(value) {
    this.made.show(value);
    this.#send(value);
    this.made.input.focus();
  }

  #send(value) {
    session.edit(this.item, this.control.path, value, this.basis).catch((problem) => {
      if (!(problem instanceof Unreachable)) throw problem; // the banner says so, once
    });
  }

  inForm() {
    const { label, kind } = this.control;
    const title = el("label", { id: freshId(), htmlFor: this.made.input.id }, label);
    if (kind === "parts") this.made.input.setAttribute("aria-labelledby", title.id);
    const start = async () => {
      const sentence = await pickSentence();
      if (sentence) this.made.addLines(sentence);
    };
    return el(
      `div.field.${WIDE.includes(kind) ? "wide" : ""}`,
      {},
      el(
        "div.caption",
        {},
        title,
        kind === "effect" && button("Start from a sentence", start, "link"),
      ),
      this.made.element,
      this.help,
      this.messages,
    );
  }

  inTable() {
    this.made.input.ariaLabel = `${this.control.label} of ${this.control.row}`;
    return el("td", {}, this.made.element, this.messages);
  }
}

export function startForm() {
  const form = byId("form");
  const others = el("div.messages", { "aria-live": "polite" });
  let fields = [];
  let shape = "";

  function build(entry) {
    const focused = fields.find((field) => field.made.input === document.activeElement);
    fields = entry.controls.map((control) => new Field(entry.item, control));
    const inGroup = (group) =>
      fields.filter(({ control }) => control.group === group && !control.row);
    const laidOut = (group) =>
      el(
        "div.fields",
        {},
        inGroup(group).map((field) => field.inForm()),
      );
    const groups = [...new Set(entry.controls.map((control) => control.group))].filter(Boolean);
    const fold = (group) => {
      const open = inGroup(group).some(
        ({ control }) => control.kind === "paragraph" && control.value,
      );
      return el("details", { open }, el("summary", {}, group), laidOut(group));
    };
    const table = entry.item[0] === "tables" && tableOf(entry, fields);
    fill(form, others, table, laidOut(undefined), groups.map(fold));
    if (focused) fieldOf(focused.place).made?.input.focus();
  }

  session.on("entry", (entry) => {
    if (!entry) return;
    const next = JSON.stringify([
      entry.item,
      entry.rows,
      entry.controls.map(({ value, help, words, needs_key, ...rest }) => rest),
    ]);
    if (shape !== next) build(entry);
    shape = next;
    const bearsOn = (problem, { control }) =>
      control.path.every((key, at) => key === problem.path[at]);
    fields.forEach((field, at) => {
      const problems = entry.problems.filter((problem) => bearsOn(problem, field));
      field.update(entry.controls[at], problems);
      if (problems.length) field.messages.closest("details")?.setAttribute("open", "");
    });
    const unplaced = entry.problems.filter(
      (problem) => !fields.some((field) => bearsOn(problem, field)),
    );
    const withPlace = (problem) =>
      problem.path.length
        ? { ...problem, message: `in its ${problem.path[0]}: ${problem.message}` }
        : problem;
    fill(
      others,
      unplaced.map((problem) => describe(withPlace(problem), {})),
    );
  });

  const fieldOf = ({ item, path }) =>
    fields.find((field) => alike(field.place, { item, path })) ?? {};
  session.on("sent", (edit) => (fieldOf(edit).basis = edit.now));
  session.on("unsent", (edit) => (fieldOf(edit).basis = UNSEEN));
}

function tableOf({ item, rows }, fields) {
  const cellsOf = (row) => fields.filter((field) => field.control.row === row);
  const columns = rows.length ? cellsOf(rows[0]).map((field) => field.control.label) : [];
  const head = el(
    "tr",
    {},
    ["Name", ...columns].map((label) => el("th", { scope: "col" }, label)),
    el("td"),
  );
  const then = () => byId("form").querySelector('[data-key="Add row"]')?.focus();
  const line = (row) => {
    const onclick = () => session.act("remove", { item, row }).then(then);
    const remove = el("button.quiet", { onclick, "aria-label": `Remove ${row}` }, "×");
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, row),
      cellsOf(row).map((field) => field.inTable()),
      el("td", {}, remove),
    );
  };
  const add = () =>
    askName({ title: "Add a row", verb: "Add" }, (name) =>
      session.act("add-row", { item, name }),
    ).then(then);
  return el(
    "div.parts",
    {},
    el("div.scroller", {}, el("table.grid", {}, head, rows.map(line))),
    button("Add row", add),
  );
}
