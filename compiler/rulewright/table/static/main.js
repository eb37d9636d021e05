// Draws the whole page again at each change, and keeps it in step with the server.

import { addressOf, Refused, Unreachable } from "/shared/api.js";
import { toast } from "/shared/dialogs.js";
import { button, byId, capital, dropSecondClicks, el, fill, rove } from "/shared/dom.js";
import { boards, panel, supply } from "./boards.js";
import { game, kindOf } from "./game.js";
import { guide, lead } from "./guide.js";
import { openIndex } from "./handbook.js";
import { colourOf, pawn, styled } from "./marks.js";
import { hideCloseUp } from "./pictures.js";
import { mat, scorePad, scores } from "./players.js";
import { openLog, story, unfoldStory } from "./story.js";
import { printedCard } from "./things.js";
import { turn } from "./turn.js";

const POLL_MILLISECONDS = 1000;
const PARTS = ["scores", "turn", "guide", "table", "story"];

function offers() {
  const { question, over } = game.state;
  if (!game.box.offers || question || over) return null;
  const families = Map.groupBy(game.box.offers, (offer) => kindOf(offer).family);
  return [...families].map(([family, cards]) =>
    panel(capital(family), "offers", el("div.contents", {}, cards.map(printedCard))),
  );
}

/** Cards to choose from that lie nowhere in sight, such as a hand that has been shown. */
function heldUp() {
  const isDrawn = ({ option }) => document.querySelector(`.option[data-option="${option}"]`);
  const cards = (game.state.question?.cards ?? []).filter((card) => !isDrawn(card));
  if (!cards.length) return [];
  return [panel("To choose from", "offers", el("div.contents", {}, cards.map(printedCard)))];
}

function table() {
  const { players, seat } = game.state;
  const own = players.find(({ name }) => name === seat);
  const others = players.filter((player) => player !== own);
  const columns = el("div.columns", {}, offers(), boards(), supply());
  return [scorePad(), mat(own), columns, el("div.others", {}, others.map(mat))];
}

function cover(seat) {
  const show = button(`Show ${seat}’s table`, () => game.move("uncover"), "primary");
  styled(byId("cover"), { "--seat": colourOf(seat) });
  fill(
    byId("cover"),
    pawn(seat),
    el("h2", {}, `Over to ${seat}`),
    el("p", {}, "Everyone else, look away."),
    show,
  );
  show.focus();
}

function drawTable() {
  const scrolledTo = byId("table").scrollTop;
  const scrollers = () => [...document.querySelectorAll("[data-scroller]")];
  const offsets = new Map(scrollers().map((one) => [one.dataset.scroller, one.scrollLeft]));
  fill(byId("scores"), scores());
  fill(byId("turn"), turn());
  fill(byId("table"), table());
  byId("table").prepend(...heldUp());
  fill(byId("guide"), guide());
  fill(byId("story"), story());
  for (const part of document.querySelectorAll("#scores, .panel, #story"))
    part.querySelector(".readable")?.setAttribute("tabindex", 0);
  for (const one of scrollers()) one.scrollLeft = offsets.get(one.dataset.scroller) ?? 0;
  unfoldStory(false);
  lead(scrolledTo);
  if (document.activeElement === document.body) byId("turn").focus({ preventScroll: true });
}

function draw() {
  const { covered, seat, saved, stamp } = game.state;
  hideCloseUp();
  for (const open of document.querySelectorAll("dialog")) open.close();
  document.title = `${game.box.name} · rulewright`;
  styled(document.body, { "--game": game.box.colour });
  document.body.dataset.corners = game.box.corners;
  fill(byId("name"), game.box.name);
  fill(byId("saved"), saved && `Saved in ${saved}`);
  byId("editor").hidden = !game.box.editor;
  byId("room").hidden = Boolean(covered);
  byId("cover").hidden = !covered;
  if (covered) {
    for (const part of PARTS) fill(byId(part));
    cover(seat);
  } else drawTable();
  warn(game.state.troubles.join(" "));
  document.body.dataset.stamp = stamp;
}

function warn(message) {
  byId("banner").hidden = !message;
  if (byId("banner").textContent !== message) fill(byId("banner"), message);
}

function explain(problem) {
  const { saved, resuming } = game.state ?? {};
  const way = saved ? ` Every move is saved. If it has stopped, run: ${resuming}` : "";
  warn(problem instanceof Unreachable ? problem.message + way : problem.message);
}

async function keepPolling() {
  await game.poll().then(() => warn(game.state.troubles.join(" ")), explain);
  setTimeout(keepPolling, POLL_MILLISECONDS);
}

addEventListener("click", dropSecondClicks, { capture: true });
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refused || event.reason instanceof Unreachable)
    event.preventDefault();
  toast(capital(event.reason.message));
});
rove(byId("room"), ".option, .readable", ["ArrowLeft", "ArrowRight"]);
byId("undo").onclick = () => game.move("undo");
byId("rules").onclick = openIndex;
byId("whole-log").onclick = openLog;
byId("editor").onclick = () => location.assign(addressOf("../"));
game.onchange = draw;
keepPolling();
