// A mistake or a warning, with the buttons that mend it.

import { button, capital, el, withCode } from "/shared/dom.js";
import { addEntry } from "./heading.js";
import { open } from "./navigation.js";
import { session } from "./session.js";

const REMEDIES = {
  open: (item) => open(item),
  add: (section) => addEntry(section),
  call: (name, { item, path }) => session.act(name, { item, path }),
  set: (value, problem, field) => field.set(value),
};

/** `field` is the one that shows it, if any, with `set(value)` and perhaps `fix(problem)`. */
export function describe(problem, field) {
  const isFixable = field?.fix && problem.replacement !== null;
  const hint = !isFixable && problem.hint;
  const remedy = ({ label, ...what }) => {
    const [[kind, argument]] = Object.entries(what);
    return button(label, () => REMEDIES[kind](argument, problem, field));
  };
  return el(
    `div.problem.${problem.severity}.${problem.code}`,
    {},
    el(
      "p",
      {},
      withCode(`${capital(problem.message)}.`),
      hint && el("span.hint", {}, withCode(capital(hint))),
    ),
    isFixable && button(`Change to “${problem.replacement}”`, () => field.fix(problem)),
    field && el("span.chips", {}, problem.remedies.map(remedy)),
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
