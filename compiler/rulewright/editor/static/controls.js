// One control for each kind of value. Each is made from its description and a function to call
// with a new value, and has an `element` to place, an `input` to label and `show(value)`.

import { alike, button, el, fill, refill, select } from "/shared/dom.js";
import { ruleBox } from "./rule-box.js";

const asNumber = (text) => (/^\s*-?\d{1,9}\s*$/.test(text) ? Number(text) : text.trim() || null);
const isTable = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
const listed = (value) => (value === null || value === undefined ? [] : [value].flat());

function asText(value) {
  if (isTable(value)) return Object.values(value).map(asText).join(", ");
  return listed(value).join("/");
}

function typed(tag, read) {
  return (control, changed) => {
    const input = el(tag, { placeholder: asText(control.default), autocomplete: "off" });
    input.oninput = () => changed(read(input.value));
    return { element: input, input, show: (value) => (input.value = asText(value)) };
  };
}

const line = typed("input", String);
const paragraph = typed("textarea", String);
const number = typed("input.short", asNumber);

/** A number, or one for each number of players. */
function amount(control, changed, { players }) {
  const isInTable = Boolean(control.row);
  const single = number(control, changed);
  let unseen = {}; // a pack may give numbers for counts of players that it does not have
  const tell = () => {
    const typed = boxes.map((box, at) => [players[at], asNumber(box.value)]);
    changed({ ...unseen, ...Object.fromEntries(typed) });
  };
  const boxes = players.map(() => el("input.short", { oninput: tell, autocomplete: "off" }));
  const each = boxes.map((box, at) => el("label.stacked", {}, box, `${players[at]} players`));
  const several = el("span.inline", { role: "group", "aria-label": control.label }, each);
  const toggle = button(
    "",
    () => {
      const now =
        asNumber((several.hidden ? single.input : boxes[0]).value) ?? control.default ?? 0;
      const value = several.hidden ? Object.fromEntries(players.map((count) => [count, now])) : now;
      show(value);
      changed(value);
    },
    "link",
  );
  function show(value) {
    unseen = isTable(value) ? value : {};
    several.hidden = !isTable(value);
    single.input.hidden = isTable(value);
    fill(toggle, isTable(value) ? "Same for all" : isInTable ? "Vary" : "Vary by players");
    if (isTable(value)) boxes.forEach((box, at) => (box.value = asText(value[players[at]])));
    else single.show(value);
  }
  return {
    element: el("div.inline", {}, single.input, several, toggle),
    input: single.input,
    show,
  };
}

function flag(control, changed) {
  const input = el("input", { type: "checkbox" });
  input.onchange = () => changed(input.checked || (control.default ? false : null));
  return {
    element: input,
    input,
    show: (value) => (input.checked = (value ?? control.default) === true),
  };
}

function choice(control, changed) {
  const usual =
    control.default === null || control.default === undefined
      ? ""
      : `${control.default} (as usual)`;
  const input = select([["", control.blank ?? (usual || "—")], ...control.choices]);
  input.onchange = () => changed(input.value || null);
  function show(value) {
    const text = asText(value);
    const known = [...input.options].find((one) => one.value.toLowerCase() === text.toLowerCase());
    if (!known) input.append(el("option", { value: text }, text));
    input.value = known?.value ?? text;
  }
  return { element: input, input, show };
}

/** Several of some choices, each as often as wanted. */
function list(control, changed) {
  let items = [];
  const chips = el("span.members");
  const picker = select(control.choices, { "aria-label": `Add to ${control.label}` });
  const open = el("button.chip.more", { onclick: () => reveal(true) }, "+");
  const reveal = (isOpen) => {
    [adding.hidden, open.hidden] = [!isOpen, isOpen];
    (isOpen ? picker : open).focus();
  };
  const set = (value) => {
    show(value);
    changed(value);
    reveal(false);
  };
  const chip = (item, at) => {
    const onclick = () => set(items.filter((_, other) => other !== at));
    return el("button.chip", { onclick, "aria-label": `Remove ${item}` }, `${item} ×`);
  };
  function show(value) {
    items = listed(value);
    fill(chips, items.map(chip));
  }
  const add = button("Add", () => set([...items, picker.value]));
  const adding = el("span.chips", { hidden: true }, picker, add);
  return { element: el("div.chips", {}, chips, open, adding), input: open, show };
}

/** A card's spaces and the like: a row each. One with only its first field is that value alone. */
function parts(control, changed, surroundings) {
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

const KINDS = {
  line,
  paragraph,
  number,
  amount,
  flag,
  choice,
  list,
  parts,
  effect: ruleBox,
  formula: ruleBox,
};

export const makeControl = (control, changed, surroundings) =>
  KINDS[control.kind](control, changed, surroundings);
