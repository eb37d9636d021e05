// A mistake or a warning, with the buttons that mend it.

import { button, byId, capital, el, fill, withCode } from "/shared/dom.js";
import { addEntry, declareWord } from "./adding.js";
import { showTypedRules } from "./importing.js";
import { open } from "./navigation.js";
import { session } from "./session.js";

const REMEDIES = {
  open: (item) => open(item),
  add: (section) => addEntry(section),
  call: (name, { item, path }) => session.act(name, { item, path }),
  declare: (what) => session.act("declare", what),
  typed: () => showTypedRules(),
  press: (id) => byId(id).click(),
  set: (value, problem, field) => field.set(value),
};

export function drawRemedy({ label, ...what }, problem = {}, field = null) {
  const [[kind, argument]] = Object.entries(what);
  return button(label, () => REMEDIES[kind](argument, problem, field));
}

/** The readings of an ambiguous sentence are put into plain words once the server has them. */
function drawOffers(problem, field) {
  const [element, isInDoubt] = [el("div.offers"), problem.code === "ambiguous"];
  const offer = ([start, length, replacement, meaning]) =>
    button(meaning || replacement, () => field.fix({ start, length, replacement }), "offer");
  const question = el("span.hint", {}, isInDoubt ? "Which do you mean?" : "Or did you mean:");
  const show = (offers) => offers.length && fill(element, question, offers.map(offer));
  if (!isInDoubt) show(problem.offers);
  else {
    const { item, path, start } = problem;
    const answer = session.read("readings", { item, path, start }).catch(() => ({ readings: [] }));
    answer.then(({ readings }) => show(readings.length ? readings : problem.offers));
  }
  return element;
}

/** `field` is the one that shows it, if any, with `set(value)` and perhaps `fix(problem)`. */
export function describe(problem, field) {
  const isFixable = field?.fix && problem.replacement !== null;
  const hint = !isFixable && problem.hint;
  const offers = field?.fix && problem.offers.length > 0 && drawOffers(problem, field);
  const isDeclarable = problem.remedies?.some(({ declare }) => declare);
  const naming = isDeclarable ? "It is something else…" : `Say what “${problem.word}” is…`;
  const remedies = field && [
    problem.remedies.map((remedy) => drawRemedy(remedy, problem, field)),
    problem.word && button(naming, () => declareWord(problem.word), "link"),
  ];
  return el(
    `div.problem.${problem.severity}.${problem.code ?? ""}`,
    {},
    el(
      "p",
      {},
      withCode(`${capital(problem.message)}.`),
      hint && el("span.hint", {}, withCode(capital(hint))),
    ),
    isFixable && button(`Change to “${problem.replacement}”`, () => field.fix(problem)),
    field && el("span.chips", {}, remedies),
    offers,
  );
}

/** For one that is shown away from its field, with the way there. */
export function describeFromAfar(problem, onOpen = open) {
  const [line, name] = [describe(problem), session.listed(problem.item ?? [])?.name];
  line.append(
    name ? button(`Open ${name}`, () => onOpen(problem.item)) : el("span.help", {}, problem.where),
  );
  return line;
}
