// The controls that are made of several others.

import { alike, button, el, refill } from "/shared/dom.js";
import { makeControl } from "./controls.js";
import { choice, commas, isTable, line, listed, number, words } from "./plain-controls.js";

/** A field's declaration, which is its type alone unless it has a label or a usual value. */
export function field(control, changed) {
  const CHOICES = "one of some choices";
  let now = {};
  const tell = (change) => {
    now = Object.fromEntries(Object.entries({ ...now, ...change }).filter(([, v]) => v !== null));
    arrange();
    changed(alike(Object.keys(now), ["is"]) ? now.is : now);
  };
  const types = [
    ...control.choices.slice(0, 3),
    [CHOICES, "One of some choices"],
    ...control.choices.slice(3),
  ];
  const type = choice({ choices: types, isNeeded: true }, (is) => {
    if (is === CHOICES && !options.input.value) options.show(["A", "B"]);
    tell({ is: is === CHOICES ? commas(options.input.value) : is, default: null });
    usual.show(null);
  });
  const options = words({}, (is) => tell({ is }));
  const usual = number({}, (value) => tell({ default: value }));
  const label = line({}, (label) => tell({ label: label || null }));
  const part = (title, { input }) => {
    input.ariaLabel = `${title} of ${control.row}`;
    return el("label.stacked.left", {}, input, title);
  };
  const parts = [part("Choices", options), part("Usual value", usual), part("Printed name", label)];
  parts[0].classList.add("long");
  function arrange() {
    parts[0].hidden = !Array.isArray(now.is);
    parts[1].hidden = !["number", "text"].includes(now.is) && parts[0].hidden;
  }
  function show(value) {
    now = isTable(value) ? { ...value } : { is: value };
    type.show(Array.isArray(now.is) ? CHOICES : now.is);
    options.show(Array.isArray(now.is) ? now.is : null);
    usual.show(now.default);
    label.show(now.label);
    arrange();
  }
  return { element: el("div.inline.top", {}, type.element, parts), input: type.input, show };
}

/** A card's spaces and the like: a row each. One with only its first field is that value alone. */
export function parts(control, changed, surroundings) {
  const first = control.columns[0].path[0];
  const element = el("div.parts", { role: "group" });
  let rows = [];
  const brief = (row) =>
    alike(Object.keys(row), [first]) && !isTable(row[first]) && !Array.isArray(row[first])
      ? row[first]
      : row;
  const tell = () => changed(rows.map(brief));
  const reshape = (value) => {
    rows = value;
    draw();
    tell();
    element.lastChild.focus();
  };
  function cell(row, at, column) {
    const [key] = column.path;
    const made = makeControl(
      { ...column, row: at + 1, kind: column.kind === "effect" ? "paragraph" : column.kind },
      (value) => {
        if (value === null || value === "") delete row[key];
        else row[key] = value;
        tell();
      },
      surroundings,
    );
    made.input.ariaLabel = `${column.label} of ${control.one} ${at + 1}`;
    made.show(row[key]);
    return el("td", {}, made.element);
  }
  function draw() {
    const body = rows.map((row, at) => {
      const onclick = () => reshape(rows.filter((other) => other !== row));
      const remove = el(
        "button.quiet",
        { onclick, "aria-label": `Remove ${control.one} ${at + 1}` },
        "×",
      );
      return el(
        "tr",
        {},
        control.columns.map((column) => cell(row, at, column)),
        el("td", {}, remove),
      );
    });
    const head = el(
      "tr",
      {},
      control.columns.map((column) => el("th", {}, column.label)),
      el("td"),
    );
    const table = rows.length > 0 && el("div.scroller", {}, el("table.grid", {}, head, body));
    const add = button(`Add ${control.one}`, () => reshape([...rows, { ...rows.at(-1) }]));
    add.dataset.repeats = "";
    refill(element, table, add);
  }
  function show(value) {
    rows = listed(value).map((row) =>
      isTable(row) ? { ...row } : row === null ? {} : { [first]: row },
    );
    draw();
  }
  return { element, input: element, show };
}
