// What the Playtest dialog asks. It opens as it was when the last playtest began.

import { el, labelled, select, ticked } from "/shared/dom.js";
import { session } from "./session.js";

const USUAL_GAMES = 300;

export function controlsFor({ modules, cards, strategies, numbers }, last = {}) {
  const { players: counts, variant } = session.overview;
  const games = el("input.short", {
    type: "number",
    min: 1,
    max: 100000,
    value: last.games ?? USUAL_GAMES,
    required: true,
  });
  const players = chosen([["", "Usual"], ...counts], last.players);
  const bots = chosen(
    [
      ["learner", "Bots that have learnt the game"],
      ["random", "Bots that play at random (quick)"],
      ...strategies.flatMap((name) => [
        [name, `The strategy ${name}`],
        [`${name},learner`, `${name} against the learner`],
      ]),
    ],
    last.bots,
  );
  const compare = el("input", { type: "checkbox", checked: last.compare ?? Boolean(variant) });
  const isShared = (name) => cards.filter((card) => card.name === name).length > 1;
  const named = cards.map(({ id, name }) => [id, isShared(name) ? `${name} (${id})` : name]);
  named.sort(([, one], [, other]) => one.localeCompare(other, "en", { numeric: true }));
  const force = chosen([["", "None"], ...named], last.force);
  const picker = modulePicker(modules, last.modules);
  const tuner = numberPicker(numbers, last);
  const more = el(
    "details",
    { open: Boolean(last.force || last.modules || last.vary) },
    el("summary", {}, "Modules, a forced card, or several numbers to try"),
    picker.parts,
    labelled("A card to put into every game", force),
    tuner.parts,
  );
  return {
    parts: el(
      "div.playtest-controls",
      {},
      el(
        "div.inline",
        {},
        labelled("Games", games),
        labelled("Players", players),
        labelled("Played by", bots),
      ),
      ticked(variant ? "Compare with the original rules" : "Compare with the last save", compare),
      more,
    ),
    read: () => ({
      games: games.valueAsNumber,
      players: Number(players.value),
      bots: bots.value,
      compare: compare.checked,
      force: force.value,
      modules: picker.read(),
      ...tuner.read(),
    }),
  };
}

/** The first choice, if the last one is there no more. */
function chosen(choices, value) {
  const control = select(choices, { value: value || "" });
  control.selectedIndex = Math.max(control.selectedIndex, 0);
  return control;
}

function modulePicker(modules, last) {
  const usual = el("input", { type: "checkbox", checked: !last });
  const boxes = modules.map((module) =>
    el("input", { type: "checkbox", checked: last?.includes(module.id) ?? module.usual }),
  );
  const list = el(
    "div.inline",
    { hidden: usual.checked },
    modules.map(({ name }, at) => ticked(name, boxes[at])),
  );
  usual.onchange = () => (list.hidden = usual.checked);
  const ids = () => modules.filter((_, at) => boxes[at].checked).map(({ id }) => id);
  return {
    parts: modules.length > 0 && [
      ticked("The usual modules, and any that a change needs", usual),
      list,
    ],
    read: () => (usual.checked ? undefined : ids()),
  };
}

function numberPicker(numbers, last) {
  const vary = chosen([["", "None"], ...numbers.map(({ name }) => name)], last.vary);
  const tried = el("input", { value: last.numbers ?? "", disabled: !vary.value, required: true });
  vary.onchange = () => {
    const now = numbers.find(({ name }) => name === vary.value)?.now ?? 2;
    tried.disabled = !vary.value;
    tried.value = vary.value && [Math.floor(now / 2), now, Math.max(2 * now, 2)].join(", ");
  };
  return {
    parts: el(
      "div.inline",
      {},
      labelled("A number to tune", vary),
      labelled("Numbers to try", tried),
    ),
    read: () => ({ vary: vary.value, numbers: tried.value }),
  };
}
