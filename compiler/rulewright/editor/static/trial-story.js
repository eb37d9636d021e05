// What happened in a trial: the story, the question that is open, and what is different now.

import { button, capital, el } from "/shared/dom.js";

export const shown = (value) =>
  value === true ? "yes" : value === false ? "no" : String(value) || "none";

function section(title, items, draw, holder) {
  return items.length > 0 && [el("h3", {}, title), el(holder, {}, items.map(draw))];
}

export function drawStory({ story, changes, lasting, consequences, idle, fault }, question) {
  const line = ({ player, text, answer }) =>
    player
      ? el("li.answered", {}, `${player} is asked: ${text} `, el("strong", {}, answer))
      : el("li", {}, text);
  const consequence = ([name, before, now]) => [
    el("dt", {}, name),
    el("dd", {}, capital(now), el("span.help", {}, `Without it: ${before}`)),
  ];
  return [
    section("What happened", story, line, "ol.log"),
    question,
    fault && el("p.fault", {}, capital(fault)),
    idle && el("p", {}, idle),
    drawChanges(changes, !question && !fault),
    section("What lasts", lasting, (rule) => el("p", {}, rule), "div.reading"),
    section("Other cards, if played now", consequences, consequence, "dl"),
  ];
}

export function drawQuestion({ player, prompt, options, lowest, highest }, answer) {
  const title = el("p", {}, el("strong", {}, `${player}: `), prompt);
  if (options) {
    const choices = options.map(([id, label]) => button(label, () => answer(id)));
    return el(
      "div.question",
      { role: "group", "aria-label": `${player}: ${prompt}` },
      title,
      el("div.inline", {}, choices),
    );
  }
  const input = el("input.short", {
    type: "number",
    min: lowest,
    max: highest,
    value: lowest,
    required: true,
    "aria-label": `${player}: ${prompt}`,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    answer(input.valueAsNumber);
  };
  const range = el("span.help", {}, `${lowest} to ${highest}`);
  return el(
    "form.question",
    { onsubmit },
    title,
    el("div.inline", {}, input, el("button", {}, "Answer"), range),
  );
}

function drawChanges(changes, isDone) {
  const row = ([player, figure, before, after]) => {
    const step = typeof after === "number" ? after - before : 0;
    const difference =
      step !== 0 &&
      el(`span.mark.${step > 0 ? "gain" : "loss"}`, {}, `${step > 0 ? "+" : "−"}${Math.abs(step)}`);
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, `${player}'s ${figure}`),
      el("td", {}, `${shown(before)} → ${shown(after)}`),
      el("td", {}, difference),
    );
  };
  return section(isDone ? "What changed" : "So far", changes, row, "table.changed");
}
