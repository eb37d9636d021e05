// What the seat in hand is asked, as a list; or else how the game has ended.

import { button, byId, capital, el } from "/shared/dom.js";
import { game, kindOf } from "./game.js";
import { openIndex, openRule, ruleLink } from "./handbook.js";
import { colourOf, pawn, styled } from "./marks.js";

const MOST_NUMBERS = 21; // that each get a button

function point(number, isPointed) {
  for (const thing of document.querySelectorAll(`.option[data-option="${number}"]`))
    thing.classList.toggle("pointed", isPointed);
}

/** "Yes" needs no second telling of the question, and "No" is no answer to "Which?". */
function worded(label, id, { options: ids, prompt }) {
  if (id === "yes" && `${label}?` === prompt) return "Yes";
  return id === "no" && label === "No" && !ids.includes("yes") ? "None" : label;
}

function options(question) {
  const { options: ids, labels, cards, wholes } = question;
  const firsts = wholes.filter(({ kind }, at) => kind !== wholes[at - 1]?.kind);
  const gists = new Map([...firsts, ...cards].map((card) => [card.option, kindOf(card).gist]));
  const choice = (label, number) =>
    el(
      `button.${ids[number] === "no" ? "decline" : ""}`,
      {
        type: "button",
        value: ids[number],
        onclick: () => game.pick(number),
        onpointerenter: () => point(number, true),
        onpointerleave: () => point(number, false),
        onfocus: () => point(number, true),
        onblur: () => point(number, false),
      },
      el("span", {}, capital(worded(label, ids[number], question))),
      gists.get(number) && el("small", { title: gists.get(number) }, gists.get(number)),
    );
  return el("div.choices", {}, labels.map(choice));
}

function numbers({ lowest, highest }) {
  const give = (number) => game.move("answer", { number: String(number) });
  if (highest - lowest < MOST_NUMBERS) {
    const all = Array.from({ length: highest - lowest + 1 }, (_, at) => lowest + at);
    return el(
      "div.choices.numbers",
      {},
      all.map((number) => button(String(number), () => give(number))),
    );
  }
  const range = `From ${lowest} to ${highest}`;
  const input = el("input.short", {
    type: "number",
    min: lowest,
    max: highest,
    required: true,
    autocomplete: "off",
    "aria-label": range,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    return give(input.valueAsNumber);
  };
  return el(
    "form.inline",
    { onsubmit },
    input,
    el("button.primary", {}, "Answer"),
    el("small", {}, range),
  );
}

/** The rules that lead to the question, from the phase if it is in one. */
function trail(pages) {
  const { phases } = game.box;
  const start = pages.findIndex((page) => phases.includes(page));
  const phase = start >= 0 && `Phase ${phases.indexOf(pages[start]) + 1} of ${phases.length}:`;
  const links = pages.slice(Math.max(start, 0)).map((page) => ruleLink(page));
  return el("span.trail", {}, phase && el("span", {}, phase), links);
}

function explanation({ help, trail: pages }) {
  const onclick = () => openRule(pages.at(-1));
  return el("button.explanation", { type: "button", onclick }, el("span", {}, help));
}

function asking(question, seat) {
  const secret = question.secret && el("span.mark.change", {}, "In secret");
  return [
    el("p.whose", {}, pawn(seat), el("b", {}, seat), secret, trail(question.trail)),
    el("h2", { id: "prompt" }, question.prompt, question.progress && ` (${question.progress})`),
    question.help && explanation(question),
    question.options ? options(question) : numbers(question),
  ];
}

function verdict({ winners }) {
  const names = new Intl.ListFormat("en-GB").format(winners) || "Nobody";
  return [
    el(
      "p.whose",
      {},
      winners.map((name) => pawn(name)),
      "The game is over",
    ),
    el("h2", { id: "verdict" }, `${names} ${winners.length > 1 ? "win" : "wins"}.`),
    game.box.editor && button("Change a card", openIndex),
  ];
}

function idle() {
  if (!game.box.offers) return el("h2", {}, "Nobody can move.");
  return [
    el("h2", {}, "Choose a card to play."),
    el("p.help", {}, "This pack has no whole game, so its cards are played one at a time."),
    button("End the game", () => game.move("finish")),
  ];
}

export function turn() {
  const { question, over, seat, winners } = game.state;
  styled(byId("turn"), { "--seat": colourOf(winners[0] ?? seat) });
  return question ? asking(question, seat) : over ? verdict(game.state) : idle();
}
