// The Playtest dialog. A playtest goes on if it is closed, and its button shows how far it has come.

import { addressOf, call } from "/shared/api.js";
import { closeButton, dialog, submitButton, toast } from "/shared/dialogs.js";
import { button, byId, capital, el, fill } from "/shared/dom.js";
import { controlsFor } from "./playtest-controls.js";
import { session } from "./session.js";

const POLL_MILLISECONDS = 400;

let showInDialog = null;
let timer = 0;

/** Also picks up a playtest that was begun before the page was loaded. */
export async function followPlaytest(wasRunning = false) {
  const state = await call("playtest/progress");
  const share = state.total ? ` ${Math.floor((100 * state.done) / state.total)}%` : "…";
  const isNews = wasRunning && !state.running && !showInDialog;
  fill(byId("playtest"), "Playtest", state.running && share, isNews && " ✓");
  if (isNews) toast(`The playtest is done. ${state.verdict?.headline ?? capital(state.fault)}`);
  showInDialog?.(state);
  clearTimeout(timer);
  if (state.running) timer = setTimeout(() => followPlaytest(true), POLL_MILLISECONDS);
  return state;
}

export async function showPlaytest() {
  await session.poll();
  const [choices, first] = await Promise.all([call("playtest/choices"), followPlaytest()]);
  const controls = controlsFor(choices, first.controls);
  const start = submitButton("Start");
  const stop = button("Stop", () => call("playtest/stop"));
  const [task, bar] = [el("p"), el("progress", { "aria-label": "Progress" })];
  const results = el("div.playtest-result", { "aria-live": "polite" });
  const running = el("div.playtest-running", {}, task, bar);

  showInDialog = (state) => {
    const hasJustEnded = start.hidden && !state.running;
    const hadFocus = [start, stop].includes(document.activeElement);
    start.hidden = state.running;
    stop.hidden = running.hidden = !state.running;
    if (hadFocus) (state.running ? stop : start).focus();
    fill(task, state.task, state.left && `: ${state.left}`);
    if (state.total) Object.assign(bar, { max: state.total, value: state.done });
    else bar.removeAttribute("value");
    const isOutdated = state.rules && state.rules !== choices.rules;
    results.classList.toggle("outdated", Boolean(isOutdated));
    fill(
      results,
      isOutdated && el("p.stale", {}, "Out of date: the rules have changed since this playtest."),
      state.findings && resultOf(state),
      state.fault && el("p.fault", {}, capital(state.fault)),
    );
    if (hasJustEnded) results.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
  };
  showInDialog(first);

  async function begin() {
    await session.poll();
    choices.rules = (await call("playtest/start", controls.read())).rules;
    await followPlaytest();
  }

  await dialog(
    "Playtest",
    (close) => ({
      body: [controls.parts, running, results],
      buttons: [closeButton(close, "Close"), stop, start],
      submit: begin,
    }),
    "wide",
  );
  showInDialog = null;
}

function resultOf({ setting, skill, verdict, findings, rows }) {
  const href = addressOf("report");
  const stem = session.overview.file.replace(/\.ya?ml$/, "");
  const download = `${stem}-${rows ? "tuning" : "playtest"}.html`;
  const row = (tag) => (cells) =>
    el(
      "tr",
      {},
      cells.map((cell) => el(tag, {}, cell)),
    );
  const lesser = findings.slice(1).map((one) => el("li", {}, one));
  return [
    el("p.help", {}, `${capital(setting)}. ${skill}`),
    el(
      "div.verdict",
      {},
      el("h3", {}, verdict.headline),
      verdict.evidence && el("p", {}, verdict.evidence),
      verdict.advice && el("p", {}, el("b", {}, verdict.advice)),
    ),
    el(
      "p.inline",
      {},
      el("a", { href, target: "_blank", rel: "noopener" }, "Open the full report"),
      el("a", { href, download }, "Download it"),
    ),
    rows && el("table", {}, row("th")(rows[0]), rows.slice(1).map(row("td"))),
    el("ul", {}, lesser),
  ];
}
