// One control for each kind of value. Each is made from its description and a function to call
// with a new value, and has an `element` to place, an `input` to label and `show(value)`.

import { alike, button, el, fill, refill, select, ticked } from "/shared/dom.js";
import { colour, emblem, icon, picture, withOwnFonts } from "./look-controls.js";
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

const pairs = (choices) => choices.map((one) => (Array.isArray(one) ? one : [one, one]));
const commas = (text) => text.split(",").map((word) => word.trim()).filter(Boolean);

/** One that rules use, so that half of it is not sent. */
function word(control, changed) {
  const made = line(control, () => {});
  made.input.onchange = () => changed(made.input.value.trim() || null);
  made.input.classList.add("medium");
  return made;
}

function words(control, changed) {
  const made = typed("input", commas)(control, changed);
  made.input.placeholder = "With commas between them";
  return { ...made, show: (value) => (made.input.value = listed(value).join(", ")) };
}

function ticks(control, changed) {
  const element = el("div.inline", { role: "group" });
  function show(value) {
    const chosen = listed(value);
    const all = [...new Set([...control.choices, ...chosen])];
    const boxes = all.map((one) => el("input", { type: "checkbox", checked: chosen.includes(one) }));
    element.onchange = () => changed(all.filter((_, at) => boxes[at].checked));
    const lines = boxes.map((box, at) => ticked(String(all[at]), box));
    fill(element, lines.length ? lines : el("span.help", {}, "There are no cards or pieces yet."));
  }
  return { element, input: element, show };
}

/** A field's declaration, which is its type alone unless it has a label or a usual value. */
function field(control, changed) {
  const CHOICES = "one of some choices";
  let now = {};
  const tell = (change) => {
    now = Object.fromEntries(Object.entries({ ...now, ...change }).filter(([, v]) => v !== null));
    arrange();
    changed(alike(Object.keys(now), ["is"]) ? now.is : now);
  };
  const types = [...control.choices.slice(0, 3), [CHOICES, "One of some choices"], ...control.choices.slice(3)];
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
  const title = `${control.label}, by players`;
  const several = el("span.inline", { role: "group", "aria-label": title }, each);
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
  const choices = pairs(control.choices);
  const [, usual = control.default] = choices.find(([one]) => one === control.default) ?? [];
  const blank = control.blank ?? (usual === null || usual === undefined ? "—" : `${usual} (as usual)`);
  const input = select(control.isNeeded ? choices : [["", blank], ...choices]);
  input.onchange = () => {
    const [value = input.value] = choices.find(([one]) => String(one) === input.value) ?? [];
    changed(value === "" ? null : value);
  };
  function show(value) {
    const text = asText(value);
    const known = [...input.options].find((one) => one.value.toLowerCase() === text.toLowerCase());
    if (!known) input.append(el("option", { value: text }, text));
    input.value = known?.value ?? text;
  }
  return { element: input, input, show };
}

/** Several of some choices, each as often as wanted unless `once`. */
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
    for (const option of picker.options) option.disabled = control.once && items.includes(option.value);
    picker.value = [...picker.options].find((option) => !option.disabled)?.value;
  }
  const add = button("Add", () => set([...items, picker.value].filter(Boolean)));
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
  word,
  words,
  ticks,
  field,
  colour,
  picture,
  emblem,
  icon,
  font: withOwnFonts(choice, (now, path) => path),
  fonts: withOwnFonts(list, (now, path) => [...listed(now), path]),
  members: () => ({ element: el("div"), input: el("div"), show() {} }), // see members.js
  effect: ruleBox,
  formula: ruleBox,
};

export const makeControl = (control, changed, surroundings) =>
  KINDS[control.kind](control, changed, surroundings);
