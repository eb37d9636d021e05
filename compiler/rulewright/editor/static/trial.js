// The table to try a card on. The whole trial is sent each time, so it follows every edit.

import { Refused } from "/shared/api.js";
import { askName, toast } from "/shared/dialogs.js";
import { alike, button, byId, capital, el, fill, labelled, refill, select } from "/shared/dom.js";
import { showTab } from "./heading.js";
import { session } from "./session.js";
import { drawQuestion, drawStory } from "./trial-story.js";
import { startingFigures } from "./trial-figures.js";

const UNPLAYED = { played: false, finished: false, answers: [] };

export function startTrial() {
  const panel = byId("trial");
  const [seating, outcome] = [
    el("div.inline.seating"),
    el("div.outcome", { "aria-live": "polite" }),
  ];
  const figures = startingFigures((given) => byHand({ given }));
  const setup = el("p.help.setup");
  const setting = el("div", {}, seating, figures.element, setup);
  const fault = el("p.fault", { role: "alert" });
  const play = button(
    "Play the card",
    () => arranging.then(() => run({ ...UNPLAYED, played: true }, true)),
    "primary",
  );
  fill(panel, el("div.trial", {}, setting, el("div", {}, play, fault, outcome)));
  let trial = {};
  let isOwnTable = false; // otherwise the server sets one to suit the card
  let arrangedAt = null;
  let arranging = Promise.resolve();
  let asked = 0;

  /** Null if a later request has been made, or if this one is refused. */
  async function ask(name) {
    const turn = ++asked;
    const answer = await session.read(name, trial).catch((problem) => {
      if (!(problem instanceof Refused)) throw problem;
      if (turn !== asked) return;
      fill(fault, capital(problem.message));
      fill(outcome);
    });
    return (turn === asked && answer) || null;
  }

  async function run(changes = {}, movesFocus = false) {
    trial = { ...trial, ...changes };
    const table = await ask("try");
    if (!table) return;
    trial.answers = trial.answers.slice(0, table.answered.length);
    fill(fault);
    setting.hidden = false;
    drawSeating(table);
    figures.show(table, trial.given);
    fill(setup, table.setup && ["Before the card is played: ", el("code", {}, table.setup)]);
    refill(outcome, trial.played ? drawOutcome(table) : el("p.help", {}, invitation()));
    if (movesFocus) outcome.querySelector("input, button")?.focus();
  }

  function invitation() {
    const isArranged = !isOwnTable && (trial.setup || Object.keys(trial.given).length > 0);
    return isArranged
      ? "The table is set so that the card has something to do. Change any figure, then play it."
      : "Set the players' figures, then play the card to see what it does.";
  }

  function byHand(changes) {
    isOwnTable = true;
    return run(changes);
  }

  function arrange(changes = {}) {
    trial = { ...trial, ...changes };
    const found = isOwnTable ? Promise.resolve({}) : ask("arrange");
    arranging = found.then((table) => table && run(table));
  }

  function drawSeating(table) {
    const picker = (label, key, choices, value, read = String) => {
      const go = key === "players" ? byHand : arrange;
      const onchange = ({ target }) => go({ [key]: read(target.value), answers: [] });
      return (
        choices.length > 1 && labelled(label, select(choices, { value, onchange, "data-key": key }))
      );
    };
    refill(
      seating,
      picker("Players", "players", table.counts, table.players.length, Number),
      picker("Played by", "by", table.players, table.by),
      picker("Which effect", "part", Object.entries(table.labels), table.part),
    );
  }

  function drawOutcome(table) {
    const isDone = !table.question && !table.fault;
    const answer = (option) => run({ answers: [...trial.answers, option] }, true);
    const back = () => run({ answers: trial.answers.slice(0, -1) }, true);
    const luck = button("Other luck", () => run({ seed: trial.seed + 1, answers: [] }), "link");
    luck.dataset.repeats = "";
    if (table.unknown) {
      const advice = " If you own the game, copy it from your card on the Edit tab.";
      return [el("p", {}, table.fault + advice), el("div", {}, button("Write its rule", toRule))];
    }
    return [
      drawStory(table, table.question && drawQuestion(table.question, answer)),
      el(
        "div.inline",
        {},
        isDone && button("Keep as an example", keep),
        table.answered.length > 0 && button("Take back an answer", back, "link"),
        isDone &&
          !table.over &&
          button("Then end the game", () => run({ finished: true }, true), "link"),
        isDone && luck,
      ),
    ];
  }

  function toRule() {
    showTab("form");
    byId("form").querySelector(".rule textarea")?.focus();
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
    isOwnTable = true;
    if (await askName(question, (name) => session.act("keep", { ...trial, name })))
      toast("The example is kept with the card, under Examples.");
  }

  function follow() {
    const { entry, status } = session;
    if (panel.hidden || !entry?.card) return;
    if (!alike(entry.item, trial.item)) {
      [trial, isOwnTable] = [{ item: entry.item, given: {}, seed: 1, ...UNPLAYED }, false];
      setting.hidden = true;
      fill(fault);
      fill(outcome, el("p.help", {}, "Setting a table for it…"));
    } else if (arrangedAt === status.revision) return;
    arrangedAt = status.revision;
    arrange();
  }

  /** Plays one of the open card's examples. */
  function replay(example) {
    [trial, isOwnTable] = [{ item: session.entry.item, ...example, played: true }, true];
    showTab("trial");
    return run({}, true);
  }

  session.on("entry", follow);
  return { follow, replay };
}
