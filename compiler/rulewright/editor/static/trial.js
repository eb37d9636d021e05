// The table to try a card on. The whole trial is sent each time, so it follows every edit.

import { Refused } from "./api.js";
import { askName, toast } from "./dialogs.js";
import { alike, button, byId, capital, el, fill, labelled, refill, select } from "./dom.js";
import { session } from "./session.js";

const USUAL_FIGURES = 6;
const shown = (value) =>
  value === true ? "yes" : value === false ? "no" : String(value) || "none";

export function startTrial() {
  const panel = byId("trial");
  const [seating, figures, outcome] = [
    el("div.inline.seating"),
    el("div.parts"),
    el("div.outcome", { "aria-live": "polite" }),
  ];
  const fault = el("p.fault", { role: "alert" });
  const play = button(
    "Play the card",
    () => run({ played: true, finished: false, answers: [] }, true),
    "primary",
  );
  fill(
    panel,
    el("div.trial", {}, el("div", {}, seating, figures), el("div", {}, play, fault, outcome)),
  );
  let trial = { given: {}, seed: 1 };
  let showsAll = false;
  let layout = "";
  let asked = 0;

  async function run(changes = {}, movesFocus = false) {
    trial = { ...trial, ...changes };
    const turn = ++asked;
    const table = await session.read("try", trial).catch((problem) => {
      if (!(problem instanceof Refused)) throw problem;
      if (turn !== asked) return;
      fill(fault, capital(problem.message));
      fill(outcome);
    });
    if (!table || turn !== asked) return;
    trial.answers = trial.answers.slice(0, table.answered.length);
    fill(fault);
    drawTable(table);
    refill(
      outcome,
      trial.played
        ? drawOutcome(table)
        : el("p.help", {}, "Set the players' figures, then play the card to see what it does."),
    );
    if (movesFocus) outcome.querySelector("input, button")?.focus();
  }

  function drawTable(table) {
    const next = JSON.stringify([
      table.players,
      table.counts,
      table.parts,
      table.figures,
      showsAll,
    ]);
    if (layout === next) return showStarts(table);
    layout = next;
    const picker = (label, key, choices, value, read = String) => {
      const onchange = ({ target }) => run({ [key]: read(target.value), answers: [] });
      return (
        choices.length > 1 && labelled(label, select(choices, { value, onchange, "data-key": key }))
      );
    };
    refill(
      seating,
      picker("Players", "players", table.counts, table.players.length, Number),
      picker("Played by", "by", table.players, table.by),
      picker("Which effect", "part", table.parts, table.part),
    );
    const settable = table.figures.filter((figure) => figure.settable).map((figure) => figure.name);
    const isSet = (name) => table.players.some((player) => name in (trial.given[player] ?? {}));
    const names = settable.filter((name, at) => showsAll || at < USUAL_FIGURES || isSet(name));
    const head = el(
      "tr",
      {},
      el("th", {}, "To start with"),
      table.players.map((player) => el("th", { scope: "col" }, player)),
    );
    const row = (name) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, capital(name)),
        table.players.map((player) => cell(table, player, name)),
      );
    const toggle = () => {
      showsAll = !showsAll;
      drawTable(table);
    };
    const more = el(
      "button.link",
      { onclick: toggle, "data-key": "more" },
      showsAll ? "Fewer figures" : `All ${settable.length} figures`,
    );
    refill(
      figures,
      el("div.scroller", {}, el("table.grid", {}, head, names.map(row))),
      settable.length > USUAL_FIGURES && more,
    );
    showStarts(table);
  }

  function cell(table, player, name) {
    const start = table.before[player][name];
    const type = { number: "number", boolean: "checkbox" }[typeof start] ?? "text";
    const given = trial.given[player]?.[name];
    const input = el("input", {
      type,
      value: given ?? "",
      checked: (given ?? start) === true,
      "aria-label": `${player}'s ${name}`,
    });
    Object.assign(input.dataset, { player, name });
    input.oninput = () => {
      const own = (trial.given[player] ??= {});
      if (type === "checkbox") own[name] = input.checked;
      else if (input.value === "") delete own[name];
      else own[name] = type === "number" ? Math.trunc(input.valueAsNumber) : input.value;
      run();
    };
    return el("td", {}, input);
  }

  function showStarts(table) {
    for (const input of figures.querySelectorAll("input")) {
      input.placeholder = shown(table.before[input.dataset.player][input.dataset.name]);
    }
  }

  function drawOutcome(table) {
    const isDone = !table.question && !table.fault;
    const back = () => run({ answers: trial.answers.slice(0, -1) }, true);
    return [
      table.question && drawQuestion(table.question),
      table.fault && el("p.fault", {}, capital(table.fault)),
      (isDone || table.changes.length > 0) && drawChanges(table.changes, isDone),
      el(
        "div.inline",
        {},
        isDone && button("Keep as an example", keep),
        table.answered.length > 0 && button("Take back an answer", back, "link"),
        isDone &&
          !table.over &&
          button("Then end the game", () => run({ finished: true }, true), "link"),
        isDone && button("Other luck", () => run({ seed: trial.seed + 1, answers: [] }), "link"),
      ),
      table.log.length > 0 && [
        el("h3", {}, "What happened"),
        el(
          "ol.log",
          {},
          table.log.map((line) => el("li", {}, line)),
        ),
      ],
    ];
  }

  function drawQuestion({ player, prompt, options, lowest, highest }) {
    const answer = (option) => run({ answers: [...trial.answers, option] }, true);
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

  async function keep() {
    const help =
      "It records this run, so that testing the pack tells you if the card ever plays differently.";
    const question = {
      title: "Keep as an example",
      label: "What it shows",
      value: `${session.entry.name} as tried`,
      help,
      verb: "Keep",
    };
    if (await askName(question, (name) => session.act("keep", { ...trial, name })))
      toast("The example is kept with the card.");
  }

  function follow() {
    const { entry } = session;
    if (panel.hidden || !entry?.card) return;
    if (!alike(entry.item, trial.item)) {
      trial = { ...trial, item: entry.item, played: false, finished: false, answers: [] };
    }
    run();
  }

  session.on("entry", follow);
  return follow;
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
  return [
    el("h3", {}, isDone ? "What changed" : "So far"),
    changes.length ? el("table.changed", {}, changes.map(row)) : el("p", {}, "No figure changed."),
  ];
}
