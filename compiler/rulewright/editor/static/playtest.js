// The Playtest dialog. A playtest goes on if it is closed, and shows again when it is opened.

import { addressOf, call } from "/shared/api.js";
import { closeButton, dialog, submitButton } from "/shared/dialogs.js";
import { button, capital, el, fill, labelled, select, ticked } from "/shared/dom.js";
import { session } from "./session.js";

const POLL_MILLISECONDS = 400;

export async function showPlaytest() {
  const { players: counts, variant } = session.overview;
  const games = el("input.short", {
    type: "number",
    min: 1,
    max: 100000,
    value: 100,
    required: true,
  });
  const players = select(counts, { value: counts[Math.floor(counts.length / 2)] });
  const bots = select([
    ["learner", "Bots that learn the game first"],
    ["random", "Bots that play at random (quick)"],
  ]);
  const compare = el("input", { type: "checkbox" });
  const start = submitButton("Start");
  const stop = button("Stop", () => call("playtest/stop"));
  const [task, bar] = [el("p"), el("progress", { "aria-label": "Progress" })];
  const results = el("div", { "aria-live": "polite" });
  const running = el("div.running", {}, task, bar);
  let timer = 0;

  function show(state) {
    const hadFocus = [start, stop].includes(document.activeElement);
    start.hidden = state.running;
    stop.hidden = running.hidden = !state.running;
    if (hadFocus) (state.running ? stop : start).focus();
    fill(task, state.total ? `${state.task}: ${state.done} of ${state.total}` : state.task);
    if (state.total) Object.assign(bar, { max: state.total, value: state.done });
    else bar.removeAttribute("value");
    const link = el(
      "a",
      { href: addressOf("report"), target: "_blank", rel: "noopener" },
      "Open the full report",
    );
    const found = state.findings && [
      el(
        "ul.findings",
        {},
        state.findings.map((one) => el("li", {}, one)),
      ),
      link,
    ];
    fill(results, found, state.fault && el("p.fault", {}, capital(state.fault)));
    const look = () => running.isConnected && call("playtest/progress").then(show);
    if (state.running) timer = setTimeout(look, POLL_MILLISECONDS);
  }

  async function begin() {
    await session.poll();
    const plan = {
      games: games.valueAsNumber,
      players: Number(players.value),
      bots: bots.value,
      compare: compare.checked,
    };
    show(await call("playtest/start", plan));
  }

  show(await call("playtest/progress"));
  await dialog(
    "Playtest",
    (close) => ({
      body: [
        el(
          "div.inline",
          {},
          labelled("Games", games),
          labelled("Players", players),
          labelled("Played by", bots),
        ),
        ticked(variant ? "Compare with the original rules" : "Compare with the last save", compare),
        running,
        results,
      ],
      buttons: [closeButton(close, "Close"), stop, start],
      submit: begin,
    }),
    "wide",
  );
  clearTimeout(timer);
}
