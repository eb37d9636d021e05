// Each player's own things, and the scores that stay in sight.

import { closeButton, dialog } from "/shared/dialogs.js";
import { button, capital, el } from "/shared/dom.js";
import { game, kindOf } from "./game.js";
import { panel } from "./boards.js";
import { ruleLink } from "./handbook.js";
import { colourOf, delta, icon, markers, pawn, styled } from "./marks.js";
import { clickable, contents, isBare, piece, place, tile } from "./things.js";

const isBot = (name) => game.box.players.some((player) => player.name === name && player.bot);
const shown = (value) => (typeof value === "boolean" ? (value ? "yes" : "no") : String(value));

function nameOf({ name, out }) {
  const aside = out ? "out" : isBot(name) && "bot";
  return el("span.who", {}, pawn(name), el("b", {}, name), aside && el("small", {}, aside));
}

function resources(player, isNamed) {
  return Object.entries(player.resources).map(([name, { value, change }]) => {
    const resource = game.box.resources[name];
    const picture = icon(resource.icon);
    const word = (isNamed || !picture) && (value === 1 ? resource.name : name);
    const parts = [picture, el("b", {}, value), word, delta(change)];
    return el("span.amount", { title: name }, parts);
  });
}

/** Those that are worked out, and so are nowhere on the table. */
function standings({ figures }, names) {
  const known = names.filter((name) => name in figures);
  return known.map((name) => el("span.amount", {}, name, el("b", {}, shown(figures[name]))));
}

function showFigures({ name, figures }) {
  const rows = Object.entries(figures).map(([figure, value]) =>
    el("div", {}, el("dt", {}, capital(figure)), el("dd", {}, shown(value))),
  );
  dialog(name, (close) => ({
    body: el("dl.facts", {}, rows),
    buttons: closeButton(close, "Close"),
  }));
}

/** The cards of the seat in hand lie apart, since they are so much taller than the rest. */
export function mat(player) {
  const isInHand = player.name === game.state.seat;
  const style = { isNamed: true, isPrinted: isInHand };
  const group = (title, things) =>
    things.length > 0 && el("div.place", {}, el("h4", {}, title), el("div.contents", {}, things));
  const loose = contents(player, style);
  // A place that often empties stays, or all below it would jump under the pointer.
  const isShown = (node) => !isBare(node) || (isInHand && kindOf(node).busy);
  const places = player.places.filter(isShown).map((node) => place(node, style));
  const spare = player.supply.filter(({ n, change }) => n || change).map((one) => piece(one, true));
  const isTall = (element) => element.matches(".printed, :has(.printed)");
  const those = (elements, tall) => elements.filter((element) => isTall(element) === tall);
  const [cards, rest] = [true, false].map((tall) =>
    [...those(places, tall), group("In front", those(loose, tall))].filter(Boolean),
  );
  const heading = [
    nameOf(player),
    resources(player, true),
    standings(player, game.box.figures),
    markers(player.markers),
    button("Figures", () => showFigures(player), "link"),
  ];
  const element = el(
    `section.panel.mat.${isInHand ? "own" : ""}`,
    { "aria-label": player.name },
    el("header", {}, heading),
    el(
      "div.halves",
      {},
      cards.length > 0 && el("div.spread", {}, cards),
      el("div.spread", {}, rest, group("In the supply", spare)),
    ),
  );
  return styled(element, { "--seat": colourOf(player.name) });
}

export function scorePad() {
  const { pad } = game.state;
  if (!pad) return null;
  const line = (heading, amounts) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, heading),
      amounts.map((n) => el("td", {}, n)),
    );
  const source = ({ card, why, title }) =>
    card ? tile({ kind: card }) : Number.isInteger(why) ? ruleLink(why) : capital(title);
  const names = game.box.players.map((player) => el("th", { scope: "col" }, nameOf(player)));
  const table = el(
    "table",
    {},
    el("thead", {}, el("tr", {}, el("td"), names)),
    el(
      "tbody",
      {},
      pad.rows.map((row) => line(source(row), row.amounts)),
    ),
    el("tfoot", {}, line("Score", pad.totals)),
  );
  return panel("Final scores", "pad", el("div.scroller", {}, table));
}

/** A card that has a shared place to itself usually bears on every move. */
function cardsInForce() {
  const lone = Object.values(game.state.places).filter((node) => {
    const { category, pile } = kindOf(node) ?? {};
    const [first, second] = node.things ?? [];
    return category === "place" && !pile && first?.n === 1 && !second && kindOf(first).id;
  });
  return lone.map((node) =>
    el("span.marker", {}, kindOf(node).name, tile({ kind: node.things[0].kind })),
  );
}

export function scores() {
  const { players, markers: shared } = game.state;
  const rows = players.map((player) => {
    const row = el(
      `div.score.${player.asked ? "asked" : ""}`,
      {},
      nameOf(player),
      resources(player, false),
      standings(
        player,
        ["score"].filter((name) => game.box.figures.includes(name)),
      ),
    );
    return clickable(styled(row, { "--seat": colourOf(player.name) }), player);
  });
  const chips = [...markers(shared), ...cardsInForce()];
  return [chips.length > 0 && el("div.chips", {}, chips), rows];
}
