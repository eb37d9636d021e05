// The controls for words, numbers and choices.

import { button, el, fill, select, ticked } from "/shared/dom.js";

const asNumber = (text) => (/^\s*-?\d{1,9}\s*$/.test(text) ? Number(text) : text.trim() || null);
export const isTable = (value) =>
  value !== null && typeof value === "object" && !Array.isArray(value);
export const listed = (value) => (value === null || value === undefined ? [] : [value].flat());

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

export const line = typed("input", String);
export const paragraph = typed("textarea", String);
export const number = typed("input.short", asNumber);

const pairs = (choices) => choices.map((one) => (Array.isArray(one) ? one : [one, one]));
export const commas = (text) =>
  text
    .split(",")
    .map((word) => word.trim())
    .filter(Boolean);

/** One that rules use, so that half of it is not sent. */
export function word(control, changed) {
  const made = line(control, () => {});
  made.input.onchange = () => changed(made.input.value.trim() || null);
  made.input.classList.add("medium");
  return made;
}

export function words(control, changed) {
  const made = typed("input", commas)(control, changed);
  made.input.placeholder = "With commas between them";
  return { ...made, show: (value) => (made.input.value = listed(value).join(", ")) };
}

export function ticks(control, changed) {
  const element = el("div.inline", { role: "group" });
  function show(value) {
    const chosen = listed(value);
    const all = [...new Set([...control.choices, ...chosen])];
    const boxes = all.map((one) =>
      el("input", { type: "checkbox", checked: chosen.includes(one) }),
    );
    element.onchange = () => changed(all.filter((_, at) => boxes[at].checked));
    const lines = boxes.map((box, at) => ticked(String(all[at]), box));
    fill(element, lines.length ? lines : el("span.help", {}, "There are no cards or pieces yet."));
  }
  return { element, input: element, show };
}

/** A number, or one for each number of players. */
export function amount(control, changed, { players }) {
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

export function flag(control, changed) {
  const input = el("input", { type: "checkbox" });
  input.onchange = () => changed(input.checked || (control.default ? false : null));
  return {
    element: input,
    input,
    show: (value) => (input.checked = (value ?? control.default) === true),
  };
}

export function choice(control, changed) {
  const choices = pairs(control.choices);
  const [, usual = control.default] = choices.find(([one]) => one === control.default) ?? [];
  const blank =
    control.blank ?? (usual === null || usual === undefined ? "—" : `${usual} (as usual)`);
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
export function list(control, changed) {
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
    for (const option of picker.options)
      option.disabled = control.once && items.includes(option.value);
    picker.value = [...picker.options].find((option) => !option.disabled)?.value;
  }
  const add = button("Add", () => set([...items, picker.value].filter(Boolean)));
  const adding = el("span.chips", { hidden: true }, picker, add);
  return { element: el("div.chips", {}, chips, open, adding), input: open, show };
}
