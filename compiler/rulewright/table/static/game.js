// The game as the server last told it, and the moves that the page can make.

import { call, Refused } from "/shared/api.js";

let isBusy = false;
let latest = 0;

export const game = {
  box: null, // how everything looks
  state: null,
  onchange: () => {},

  /** One at a time. Its stamp says what was on the screen, so a stale click changes nothing. */
  async move(name, details = {}) {
    if (isBusy) return;
    isBusy = true;
    latest++;
    try {
      await show(await call(name, { stamp: game.state.stamp, ...details }));
    } catch (problem) {
      if (!(problem instanceof Refused && problem.isConflict)) throw problem;
      await show(problem.details.state);
    } finally {
      isBusy = false;
    }
  },

  pick: (number) => game.move("answer", { option: game.state.question.options[number] }),

  /** Catches up with another tab, or with a move whose reply was lost. */
  async poll() {
    if (isBusy) return;
    const ticket = ++latest;
    const state = await call("state", { stamp: game.state?.stamp ?? "" });
    if (state && ticket === latest) await show(state);
  },
};

async function show(state) {
  if (game.box?.game !== state.game) game.box = await call("box");
  game.state = state;
  game.onchange();
}

export const kindOf = (node) => game.box.kinds[node.kind];
