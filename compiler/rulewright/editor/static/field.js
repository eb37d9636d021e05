// One field of the form: its control, with its label, its help and what is said of its value.

import { Unreachable } from "/shared/api.js";
import { alike, button, el, fill, freshId } from "/shared/dom.js";
import { makeControl } from "./controls.js";
import { pickSentence } from "./phrasebook.js";
import { drawLines } from "./preview.js";
import { describe } from "./problems.js";
import { session } from "./session.js";

const WIDE = ["line", "paragraph", "effect", "formula", "words", "ticks", "parts", "fonts"];
const UNSEEN = Symbol("no value has been shown");

export class Field {
  basis = UNSEEN; // the server's value that what is shown comes from
  help = el("p.help");
  messages = el("div.messages", { id: freshId(), "aria-live": "polite" });
  #understood = el("div.understood", { hidden: true });
  #starters = el("div.chips.starters", { hidden: true });
  #shown = "";

  constructor(item, control) {
    this.item = item;
    this.control = control;
    this.place = { item, path: control.path };
    this.made = makeControl(control, (value) => this.#send(value), {
      item,
      players: session.overview.players,
    });
    this.made.input.id ||= freshId();
    this.made.input.setAttribute("aria-describedby", this.messages.id);
    const starter = ([label, rule]) => button(label, () => this.#set(rule), "chip");
    if (control.examples?.length)
      fill(this.#starters, el("span.help", {}, "Start from:"), control.examples.map(starter));
  }

  forget() {
    this.basis = UNSEEN;
  }

  update({ value, help, understood, text }, problems) {
    const unsent = session.outbox.find(this.place);
    fill(this.help, help);
    if (this.basis === UNSEEN || (!unsent && !alike(value, this.basis))) {
      this.made.show(unsent ? unsent.value : value);
      this.basis = value;
    }
    if (unsent) return; // the rest is about older text
    this.#starters.hidden = !this.#starters.firstChild || ![null, "do nothing"].includes(value);
    this.#understood.hidden = !understood?.length;
    fill(this.#understood, el("h4", {}, "Understood as"), drawLines(understood ?? []));
    this.made.underline?.(problems);
    const isFaulty = problems.some((problem) => problem.severity === "error");
    this.made.input.ariaInvalid = String(isFaulty);
    if (this.#shown === JSON.stringify(problems)) return;
    this.#shown = JSON.stringify(problems);
    const set = (value) => this.#set(value);
    const putBy = () =>
      session.act("move-words", { item: this.item, from: this.place.path, to: text });
    fill(
      this.messages,
      problems.map((problem) => describe(problem, { set, fix: this.#fixer(problem) })),
      text &&
        isFaulty &&
        button("Print it as typed for now, and leave it out of play", putBy, "link"),
    );
  }

  #fixer({ path, start }) {
    if (start === null || !alike(path, this.control.path)) return null;
    const whole = ({ replacement }) => this.#set(replacement);
    const fix = this.made.fix ?? (["choice", "colour"].includes(this.control.kind) ? whole : null);
    return fix && ((problem) => session.outbox.find(this.place) || fix(problem));
  }

  #set(value) {
    this.made.show(value);
    this.#send(value);
    this.made.input.focus();
  }

  #send(value) {
    session.edit(this.item, this.control.path, value, this.basis).catch((problem) => {
      if (!(problem instanceof Unreachable)) throw problem; // the banner says so, once
    });
  }

  #action() {
    const { kind, path, rule } = this.control;
    const start = async () => {
      const sentence = await pickSentence();
      if (sentence) this.made.addLines(sentence);
    };
    const play = async () => {
      await session.act("move-words", { item: this.item, from: path, to: rule });
      document.querySelector("#form .rule textarea")?.focus();
    };
    if (rule) return button("Make it playable", play, "chip");
    return kind === "effect" && button("Start from a sentence", start, "link");
  }

  inForm() {
    const { label, kind, row } = this.control;
    const title = el("label", { id: freshId(), htmlFor: this.made.input.id }, label);
    if (row) this.made.input.ariaLabel = `${label} of ${row}`;
    else if (this.made.input.role === "group")
      this.made.input.setAttribute("aria-labelledby", title.id);
    return el(
      `div.field.${WIDE.includes(kind) ? "wide" : ""}`,
      {},
      el("div.caption", {}, title, this.#action()),
      this.made.element,
      this.#starters,
      this.help,
      this.messages,
      this.#understood,
    );
  }

  inTable() {
    this.made.input.ariaLabel = `${this.control.label} of ${this.control.row}`;
    return el("td", {}, this.made.element, this.messages);
  }
}
