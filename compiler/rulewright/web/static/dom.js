// Building elements. Text only ever enters the page as text nodes, so a card's words cannot run.

let made = 0;

export const byId = (id) => document.getElementById(id);
export const freshId = () => `made-${++made}`;
export const alike = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** `el("button.primary", {onclick}, "Save")`. Children that are false or null are left out. */
export function el(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  fill(element, children);
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined) continue;
    if (name.includes("-") || !(name in element)) element.setAttribute(name, value);
    else element[name] = value;
  }
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

/** Fills it again, and gives the focus back to the child with the same `data-key`. */
export function refill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(element, children);
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus();
}

export function button(label, onclick, style = "") {
  return el(`button.${style}`, { type: "button", onclick, "data-key": label }, label);
}

/** What stands between backticks is shown as something to type. */
export function withCode(text) {
  return text.split(/`([^`]*)`/).map((part, at) => (at % 2 ? el("code", {}, part) : part));
}

/** Each choice is a value, or a value and its label. */
export function select(choices, properties = {}) {
  const options = choices.map((choice) => {
    const [value, label] = Array.isArray(choice) ? choice : [choice, choice];
    return el("option", { value }, String(label));
  });
  return el("select", properties, options);
}

export function labelled(label, control) {
  control.id ||= freshId();
  return el("div.field", {}, el("label", { htmlFor: control.id }, label), control);
}

export function ticked(label, box) {
  return el("label.tick", {}, box, label);
}

/** Makes the arrow keys move among some elements, which share one stop of the Tab key. */
export function rove(container, selector, [back, forth], then = () => {}) {
  container.addEventListener("keydown", (event) => {
    const all = [...container.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    const at = all.indexOf(event.target);
    const places = { [back]: at - 1, [forth]: at + 1, Home: 0, End: all.length - 1 };
    const next = at >= 0 && all[places[event.key]];
    if (!next) return;
    event.preventDefault();
    next.focus();
    then(next);
  });
}

/** The second click of a double one would land on whatever the first has put in its place. */
export function dropSecondClicks(event) {
  const pressed = event.target.closest("button");
  if (event.detail < 2 || !pressed || "repeats" in pressed.dataset) return;
  event.stopPropagation();
  event.preventDefault();
}
