// Pieces, cards, spaces and places. A click picks a thing if it is an option, or opens its rule.

import { closeButton, dialog } from "/shared/dialogs.js";
import { capital, el } from "/shared/dom.js";
import { game, kindOf } from "./game.js";
import { openRule } from "./handbook.js";
import { colourOf, delta, icon, initial, markers, pawn, styled } from "./marks.js";
import { picture, withCloseUp } from "./pictures.js";

const MOST_PRINTED = 7; // more cards than this in one place are drawn as tiles
const MOST_SLOTS = 12;
const LONGEST_SIGN = 4;

const isOption = (node) => node.option !== undefined;
const inside = (node) => [node.things, node.spaces, node.rows].flatMap((list) => list ?? []);
export const hasOption = (node) => isOption(node) || inside(node).some(hasOption);
const isPlainCard = (node) => kindOf(node).category === "card" && !inside(node).length;

export function clickable(element, node, page = null) {
  const act = isOption(node)
    ? () => game.pick(node.option)
    : page !== null && (() => openRule(page));
  if (!act) return element;
  element.classList.add(isOption(node) ? "option" : "readable");
  if (isOption(node)) element.dataset.option = node.option;
  element.onclick = (event) => {
    // What lies on an option is part of it.
    if (!isOption(node) && element.parentElement.closest(".option")) return;
    event.stopPropagation();
    if (event.detail < 2) act();
  };
  element.tabIndex = isOption(node) ? 0 : -1; // the arrow keys reach the rest
  element.onkeydown = (event) => {
    if (event.target !== element || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    if (!event.repeat) act();
  };
  return element;
}

/** For a thing whose own click is taken. */
function ruleButton(node, { page, name }) {
  if (!isOption(node) || page === null) return null;
  const onclick = (event) => {
    event.stopPropagation();
    openRule(page);
  };
  return el("button.about", { type: "button", onclick, "aria-label": `The rule of ${name}` }, "?");
}

const stateOf = (node) =>
  node.n === undefined && node.change < 0 ? "gone" : node.change > 0 ? "fresh" : "";

export function piece(node, isNamed = false) {
  const kind = kindOf(node);
  const name = node.n === 1 ? kind.name : kind.plural;
  const disc = el(
    `span.disc.${node.colour ? "owned" : ""}`,
    {},
    icon(kind.icon, !node.colour) ?? initial(kind.name),
  );
  const words = [node.n > 1 && node.n, node.colour && `${node.colour}’s`, name]
    .filter(Boolean)
    .join(" ");
  const count = (isNamed ? node.n !== undefined : node.n > 1) && el("b", {}, node.n);
  const element = el(
    `span.piece.${stateOf(node)}.${isNamed ? "named" : ""}.${node.n === 0 ? "none" : ""}`,
    { title: words, role: "img", "aria-label": words },
    styled(disc, {
      "--dye": node.colour ? colourOf(node.colour) : game.box.icons[kind.icon]?.colour,
    }),
    count,
    isNamed && el("span", {}, name),
    (isNamed || node.n > 1) && delta(node.change),
    markers(node.markers),
    contents(node),
  );
  return clickable(element, node, isNamed ? kind.page : null);
}

export function printedCard(node) {
  const kind = kindOf(node);
  const element = el(
    `div.printed.${stateOf(node)}`,
    { title: kind.name },
    picture(kind.id, kind.name),
    node.n > 1 && el("b.copies", {}, `×${node.n}`),
    markers(node.markers),
    ruleButton(node, kind),
  );
  styled(element, { "--shape": kind.shape, "--colour": kind.colour });
  return withCloseUp(clickable(element, node, kind.page), kind);
}

/** A value from a corner of the printed card. */
function stat({ words, label, icons }) {
  const pictures = icons.map((src) => el("img.icon", { src, alt: "" }));
  return el("b.badge", {}, label && el("small", {}, label), words, pictures);
}

export function tile(node) {
  const kind = kindOf(node);
  const head = el(
    "div.head",
    {},
    icon(kind.icon, false),
    el("span", {}, kind.name),
    node.n > 1 && el("b", {}, `×${node.n}`),
    kind.stats.map(stat),
    ruleButton(node, kind),
  );
  const held = [spaces(node), contents(node), markers(node.markers)].flat().filter(Boolean);
  const element = el(
    `div.tile.${stateOf(node)}`,
    {},
    withCloseUp(head, kind),
    held.length > 0 && el("div.held", {}, held),
  );
  styled(element, { "--colour": kind.colour, "--on-colour": kind.ink });
  return clickable(element, node, kind.page);
}

export function reward({ gives, amount, says = "" }) {
  const sign = icon(gives) ?? (!amount && (says.length <= LONGEST_SIGN ? says : "✦"));
  return says && el("small.reward", {}, amount, sign);
}

function spaces(whole) {
  return (whole.spaces ?? []).map((node, at) => {
    const printed = kindOf(whole).spaces[at] ?? {};
    const things = (node.things ?? []).map((one) => thing(one));
    const blank = el("span.need", {}, icon(printed.icon) ?? initial(printed.name ?? ""));
    const element = el(
      `div.space.${node.gone && !things.length ? "left" : ""}`,
      { title: [printed.name, printed.says].filter(Boolean).join(": ") },
      el("div.socket", {}, things.length ? things : blank),
      reward(printed),
      markers(node.markers),
    );
    return clickable(element, node);
  });
}

function thing(node, { isNamed = false, isPrinted = false } = {}) {
  if (kindOf(node).category !== "card") return piece(node, isNamed);
  return isPrinted && isPlainCard(node) && node.n ? printedCard(node) : tile(node);
}

function faceDown(node) {
  const { name, plural, colour, icon: number } = kindOf(node)?.holds ?? { name: "", plural: "" };
  const back = el(`span.${colour ? "back" : "disc"}.unseen`, {}, icon(number, false) ?? "?");
  const words = el("span", {}, node.unseen === 1 ? name : plural);
  const count = el("b", {}, node.unseen);
  return el(
    "span.piece.named",
    {},
    styled(back, { "--colour": colour }),
    count,
    words,
    delta(node.change),
  );
}

function spreadOut(node) {
  const cards = node.things
    .toReversed()
    .map((one) => thing({ ...one, change: 0 }, { isPrinted: true }));
  dialog(
    capital(kindOf(node).name),
    (close) => ({ body: el("div.contents", {}, cards), buttons: closeButton(close, "Close") }),
    "wide",
  );
}

/** What lies in a place, what has just left it, and the room that remains. */
export function contents(node, { isNamed = false, isPrinted = false } = {}) {
  if (node.unseen !== undefined) return [faceDown(node)];
  const things = node.things ?? [];
  if (kindOf(node)?.pile && things.length > 1 && !things.some(hasOption)) {
    const all = el(
      "button.link",
      { type: "button", onclick: () => spreadOut(node) },
      `All ${things.length}`,
    );
    return [el("div.pile", {}, thing(things.at(-1), { isNamed, isPrinted }), all)];
  }
  const count = things.reduce((sum, one) => sum + one.n, 0);
  const hasSlots = node.room !== undefined && node.room + count <= MOST_SLOTS;
  const cards = things.filter((one) => kindOf(one).category === "card");
  const style = {
    isNamed: isNamed && !hasSlots,
    isPrinted: isPrinted && cards.length <= MOST_PRINTED && cards.every(isPlainCard),
  };
  const holdsCards = Boolean(kindOf(node)?.holds?.colour);
  const slots =
    hasSlots && !holdsCards ? Array.from({ length: node.room }, () => el("span.slot")) : [];
  const gone = hasSlots && !holdsCards ? [] : (node.gone ?? []);
  if (node.gone && slots.length) slots[0].classList.add("left");
  return [...[...things, ...gone].map((one) => thing(one, style)), ...slots];
}

export const pawns = (node) =>
  (node.pawns ?? []).map(({ name, colour, fresh }) => pawn(colour, `${colour}’s ${name}`, fresh));

export const isBare = (node) =>
  !inside(node).length &&
  !node.unseen &&
  !node.room &&
  !node.gone &&
  !node.markers &&
  !isOption(node) &&
  !node.change;

/** A row inside another drops the name of that from its own. */
export function place(node, style = {}, within = "") {
  const kind = kindOf(node);
  const name =
    within && kind.name.startsWith(`${within} `) ? kind.name.slice(within.length + 1) : kind.name;
  const isBrief = kind.caption && !/[.:]/.test(kind.caption);
  const aside = isBrief && el("small", {}, kind.caption);
  const marks = [aside, pawns(node), markers(node.markers)];
  const heading = el("h4", {}, icon(kind.icon), capital(name), marks);
  const held = [...spaces(node), ...contents(node, style)];
  const element = el(
    `div.place.${kind.category}`,
    { role: "group", "aria-label": kind.name },
    heading,
    !isBrief && kind.caption && el("small", {}, kind.caption),
    held.length > 0 && el("div.contents", {}, held),
    (node.rows ?? []).map((row) => place(row, {}, kind.name)),
  );
  return clickable(element, node, kind.category === "row" && kind.caption ? kind.page : null);
}
