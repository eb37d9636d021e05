// The figures that each player starts a trial with.

import { makeControl } from "./controls.js";
import { alike, button, capital, el, refill, select } from "/shared/dom.js";
import { shown } from "./trial-story.js";

const USUAL_FIGURES = 6;
const split = (names) => (names ? String(names).split(/,\s*/) : []);

// Each has an `element`, an `input` to label, and `show(given, start)`. Undefined is not given.
const CELLS = {
  number(figure, changed) {
    const input = el("input", { type: "number" });
    input.oninput = () => changed(input.value === "" ? undefined : Math.trunc(input.valueAsNumber));
    const show = (given, start) => {
      input.placeholder = shown(start);
      if (input !== document.activeElement) input.value = given ?? "";
    };
    return { element: input, input, show };
  },
  flag(figure, changed) {
    const input = el("input", { type: "checkbox", onchange: () => changed(input.checked) });
    return { element: input, input, show: (given, start) => (input.checked = start === true) };
  },
  name({ choices }, changed) {
    const input = select(["none", ...choices], { onchange: () => changed(input.value) });
    const show = (given, start) => (input.value = choices.includes(start) ? start : "none");
    return { element: input, input, show };
  },
  names({ choices }, changed, label) {
    const made = makeControl({ kind: "list", choices, label }, (names) =>
      changed(names.join(", ")),
    );
    return { ...made, show: (given, start) => made.show(split(start)) };
  },
};

export function startingFigures(onChange) {
  const element = el("div.parts");
  let [given, cells, layout, showsAll] = [{}, [], null, false];

  function cell(figure, player) {
    const label = `${player}'s ${figure.name}`;
    const changed = (value) => {
      const { [figure.name]: old, ...own } = given[player] ?? {};
      given = { ...given, [player]: value === undefined ? own : { ...own, [figure.name]: value } };
      onChange(given);
    };
    const made = CELLS[figure.shape](figure, changed, label);
    made.input.ariaLabel = label;
    const place = el("td", {}, made.element);
    cells.push((before) => {
      made.show(given[player]?.[figure.name], before[player][figure.name]);
      place.classList.toggle("given", figure.name in (given[player] ?? {}));
    });
    return place;
  }

  function draw(table, figures, total) {
    const head = ["To start with", ...table.players].map((one) => el("th", { scope: "col" }, one));
    const row = (figure) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, capital(figure.name)),
        table.players.map((player) => cell(figure, player)),
      );
    const toggle = () => {
      showsAll = !showsAll;
      show(table, given);
    };
    const more = button(showsAll ? "Fewer figures" : `All ${total} figures`, toggle, "link");
    more.dataset.key = "more";
    cells = [];
    refill(
      element,
      el("div.scroller", {}, el("table.grid", {}, el("tr", {}, head), figures.map(row))),
      total > USUAL_FIGURES && more,
    );
  }

  /** The table is only built again when its rows change, so typing in it is safe. */
  function show(table, nowGiven) {
    given = nowGiven;
    const settable = table.figures.filter((figure) => figure.settable);
    const isBeingSet = ({ name }) =>
      table.players.some(
        (player) =>
          name in (given[player] ?? {}) ||
          document.activeElement.ariaLabel === `${player}'s ${name}`,
      );
    const figures = settable.filter((one, at) => showsAll || at < USUAL_FIGURES || isBeingSet(one));
    const next = [table.players, figures, showsAll];
    if (!alike(layout, next)) draw(table, figures, settable.length);
    layout = next;
    for (const showCell of cells) showCell(table.before);
  }

  return { element, show };
}
