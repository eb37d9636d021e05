// The rule of any card or keyword, in a dialog whose keywords lead on.

import { addressOf, call } from "/shared/api.js";
import { closeButton, dialog } from "/shared/dialogs.js";
import { button, capital, el, fill, select } from "/shared/dom.js";
import { game } from "./game.js";
import { icon, styled } from "./marks.js";
import { hideCloseUp, picture } from "./pictures.js";

const INVENTED = {
  ruling: "A ruling",
  "stand-in": "A stand-in",
  unknown: "Not known",
  house: "A house rule",
};

export const titleOf = (page) => capital(game.box.index[page].title);
export const ruleLink = (page, style = "link") =>
  button(titleOf(page), () => openRule(page), style);

function prose(lines) {
  const run = ([text, name, isStrong]) => [
    icon(game.box.iconOf[name]),
    isStrong ? el("b", {}, text) : text,
  ];
  return lines.map(({ depth, bullet, runs }) =>
    styled(el(`p.${bullet ? "bullet" : ""}`, {}, runs.map(run)), { "--depth": depth + bullet }),
  );
}

/** In a pack with no whole game, a card is played from its own page. */
function playing(card, close) {
  const { question, over, players, seat } = game.state;
  const offer = game.box.offers?.find(({ kind }) => game.box.kinds[kind].id === card);
  if (!offer || question || over) return null;
  const by = select(
    players.map(({ name }) => [name, `By ${name}`]),
    { value: seat, "aria-label": "Who plays it" },
  );
  const play = (part) => async () => {
    close();
    await game.move("play", { card, part, by: by.value });
  };
  const label = (part) => (part === "effect" ? "Play it" : `Play its ${part}`);
  return [by, offer.parts.map((part) => button(label(part), play(part), "primary"))];
}

export async function openRule(number) {
  hideCloseUp();
  const page = await call("page", { page: number });
  const keyword = ({ page: used, text }) => el("div.keyword", {}, ruleLink(used), prose(text));
  const fact = ([name, value]) => el("div", {}, el("dt", {}, capital(name)), el("dd", {}, value));
  const basis = INVENTED[page.basis];
  const words = el(
    "div.rule",
    {},
    page.text.length > 0 && el("div", {}, prose(page.text)),
    page.facts.length > 0 && el("dl.facts", {}, page.facts.map(fact)),
    (basis || page.note) && el("p.help", {}, basis && `${basis}. `, page.note),
    page.keywords.map(keyword),
  );
  const edit = () => location.assign(`${addressOf("../")}#${new URLSearchParams([page.item])}`);
  await dialog(
    capital(page.title),
    (close) => ({
      body: el("div.page", {}, page.card && picture(page.card, page.title), words),
      buttons: [
        game.box.editor && page.item && button("Edit it", edit),
        Object.assign(closeButton(close, "Close"), { autofocus: true }),
        playing(page.card, close),
      ],
    }),
    page.card ? "wide" : "",
  );
}

export function openIndex() {
  const search = el("input", { type: "search", "aria-label": "Search", placeholder: "Search" });
  const found = el("div.index");
  function list() {
    const wanted = search.value.trim().toLowerCase();
    const pages = game.box.index
      .map((_, page) => page)
      .filter((page) => titleOf(page).toLowerCase().includes(wanted));
    const groups = Map.groupBy(pages, (page) => game.box.index[page].kind);
    const group = ([kind, some]) => [
      el("h3", {}, capital(kind)),
      el(
        "div.chips",
        {},
        some.map((page) => ruleLink(page, "chip")),
      ),
    ];
    fill(
      found,
      [...groups].map(group),
      !pages.length && el("p.empty", {}, "No card or rule has that name."),
    );
  }
  search.oninput = list;
  list();
  dialog(
    "Rules",
    (close) => ({ body: [search, found], buttons: closeButton(close, "Close") }),
    "wide",
  );
}
