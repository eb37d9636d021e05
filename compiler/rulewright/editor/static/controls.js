// One control for each kind of value. Each is made from its description and a function to call
// with a new value, and has an `element` to place, an `input` to label and `show(value)`.

import { el } from "/shared/dom.js";
import { field, parts } from "./compound-controls.js";
import { colour, emblem, icon, picture, withOwnFonts } from "./look-controls.js";
import * as plain from "./plain-controls.js";
import { ruleBox } from "./rule-box.js";

const KINDS = {
  line: plain.line,
  paragraph: plain.paragraph,
  number: plain.number,
  amount: plain.amount,
  flag: plain.flag,
  choice: plain.choice,
  list: plain.list,
  parts,
  word: plain.word,
  words: plain.words,
  ticks: plain.ticks,
  field,
  colour,
  picture,
  emblem,
  icon,
  font: withOwnFonts(plain.choice, (now, path) => path),
  fonts: withOwnFonts(plain.list, (now, path) => [...plain.listed(now), path]),
  members: () => ({ element: el("div"), input: el("div"), show() {} }), // see members.js
  effect: ruleBox,
  formula: ruleBox,
};

export const makeControl = (control, changed, surroundings) =>
  KINDS[control.kind](control, changed, surroundings);
