// The log. Each run of lines stands under the rule that caused it.

import { call } from "/shared/api.js";
import { closeButton, dialog } from "/shared/dialogs.js";
import { el } from "/shared/dom.js";
import { game } from "./game.js";
import { ruleLink } from "./handbook.js";
import { tile } from "./things.js";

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

export function story() {
  const { earlier, news, played } = game.state;
  return [
    el("ol.log.earlier", {}, told(earlier)),
    news.length > 0 && [
      el("h3", {}, "Just now"),
      played.length > 0 &&
        el(
          "div.contents",
          {},
          played.map((kind) => tile({ kind })),
        ),
      el("ol.log", { id: "news" }, told(news)),
    ],
  ];
}

export async function openLog() {
  const lines = await call("log");
  const list = el("ol.log", {}, told(lines));
  const body = lines.length ? list : el("p.empty", {}, "There is nothing to show.");
  dialog("Log", (close) => ({ body, buttons: closeButton(close, "Close") }));
  list.lastChild?.scrollIntoView();
}
