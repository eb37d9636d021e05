// What has just happened, in brief; and the log, whose lines stand under the rule that caused them.

import { call } from "/shared/api.js";
import { closeButton, dialog } from "/shared/dialogs.js";
import { button, byId, el, fill } from "/shared/dom.js";
import { game, kindOf } from "./game.js";
import { ruleLink } from "./handbook.js";
import { delta, icon, pawn } from "./marks.js";
import { piece, tile } from "./things.js";

/** A line that repeats is told once, with how often. */
function told(lines) {
  const runs = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last?.text === line.text && last.why === line.why) last.times++;
    else runs.push({ ...line, times: 1 });
  }
  return runs.map(({ text, why, times }, at) => {
    const link = why !== null && why !== runs[at - 1]?.why && ruleLink(why);
    return el("li", {}, link, el("span", {}, text), times > 1 && el("b", {}, ` ×${times}`));
  });
}

function thingIn({ kind, colour, sort, resource, track, n, at, to }) {
  const isOne = Math.abs(n) === 1;
  if (track) return track;
  if (sort) return `${isOne ? sort : game.box.sorts[sort]} `;
  if (resource) {
    const { name, icon: number } = game.box.resources[resource];
    return [icon(number), isOne ? name : resource];
  }
  const { category, name, plural } = kindOf({ kind });
  if (category === "card") return tile({ kind });
  return [piece({ kind, colour, n: 1 }), !(at || to) && (isOne ? name : plural)];
}

function effect(one) {
  const { text, marker, value, n, at, to } = one;
  if (text) return el("span.effect", {}, text);
  if (marker) {
    const said = value === true ? marker : value === false ? `not ${marker}` : `${marker}: `;
    return el(
      "span.effect",
      {},
      said,
      typeof value !== "boolean" && el("b", {}, value),
      at && ` (${at})`,
    );
  }
  if (to) return el("span.effect", {}, n > 1 && el("b", {}, n), thingIn(one), `→ ${to}`);
  return el("span.effect", {}, delta(n), thingIn(one), at);
}

/** What one player does in a row is one line. What touches several has a line for each. */
function recap(episodes) {
  const lines = [];
  const write = (player, ...parts) => lines.push({ player, parts });
  for (const { card, why, by, rows } of episodes) {
    const source = card ? tile({ kind: card }) : why !== null && ruleLink(why);
    const told = rows.length ? rows : [{ player: by, effects: [] }];
    if (told.length > 1) {
      write(null, source);
      for (const { player, effects } of told) write(player, effects.map(effect));
      write(null);
      continue;
    }
    const [{ player, effects }] = told;
    if (!player || player !== lines.at(-1)?.player) write(player);
    lines
      .at(-1)
      .parts.push(el(`span.episode.${card ? "played" : ""}`, {}, source, effects.map(effect)));
  }
  return lines
    .filter(({ parts }) => parts.some(Boolean))
    .map(({ player, parts }) => el("li", {}, player && pawn(player), parts));
}

/** On a narrow screen it has only a few lines, until it is unfolded over the table. */
export function unfoldStory(isUnfolded) {
  const [panel, more] = [byId("story"), byId("story").querySelector(".more")];
  more.ariaExpanded = isUnfolded;
  fill(more, isUnfolded ? "Less" : "More");
  panel.scrollTop = byId("news")?.offsetTop ?? panel.scrollHeight;
}

export function story() {
  const more = button("More", () => unfoldStory(more.ariaExpanded !== "true"), "more");
  const { earlier, news } = game.state;
  const latest = [el("h3", {}, "Just now"), el("ol.recap", {}, recap(news))];
  return [
    more,
    el("ol.recap.earlier", {}, recap(earlier)),
    news.length > 0 && el("div", { id: "news" }, latest),
  ];
}

export async function openLog() {
  const lines = await call("log");
  const list = el("ol.log", {}, told(lines));
  const body = lines.length ? list : el("p.empty", {}, "There is nothing to show.");
  dialog("Log", (close) => ({ body, buttons: closeButton(close, "Close") }));
  list.lastChild?.scrollIntoView();
}
