// The box for a rule: a transparent text area over a coloured copy of its text.
// The server counts in characters and the browser in UTF-16 units, hence `unitsOf`.

import { call } from "/shared/api.js";
import { Completions } from "./completions.js";
import { el, fill } from "/shared/dom.js";
import { INDENT, indented } from "./indenting.js";

const unitsOf = (text, characters) => [...text].slice(0, characters).join("").length;

export function ruleBox(control, changed, { item }) {
  const backdrop = el("div.backdrop", { "aria-hidden": true });
  const input = el("textarea", {
    rows: 1,
    spellcheck: false,
    autocapitalize: "off",
    placeholder:
      control.kind === "effect" && !control.row
        ? "Say what happens, or start from a sentence."
        : "",
  });
  const completions = new Completions(input, (start, text) =>
    replace(start, input.selectionEnd, `${text} `),
  );
  const element = el(`div.rule.${control.kind}`, {}, backdrop, input, completions.element);
  let text = "";
  let colours = [];
  let underlines = [];
  let asked = 0;
  let isPassing = true; // until a click or a key, and after Escape, Tab leads on

  /** Keeps the marks roughly in place until the server has read the new text. */
  function take(next) {
    let same = 0;
    while (same < text.length && text[same] === next[same]) same++;
    const shift = (at) => (at > same ? Math.max(same, at + next.length - text.length) : at);
    const moved = (marks) => marks.map(([start, end, style]) => [shift(start), shift(end), style]);
    [colours, underlines, text] = [moved(colours), moved(underlines), next];
    paint();
  }

  function paint() {
    const marks = [...colours, ...underlines];
    const cuts = [...new Set([0, text.length, ...marks.flatMap(([start, end]) => [start, end])])];
    cuts.sort((one, other) => one - other);
    const spans = cuts.slice(1).map((end, at) => {
      const styles = marks.filter((mark) => mark[0] <= cuts[at] && end <= mark[1]);
      const className = styles.map((mark) => mark[2]).join(" ");
      return el("span", { className }, text.slice(cuts[at], end));
    });
    fill(backdrop, spans, "\n");
  }

  async function assist(offer) {
    const turn = ++asked;
    const caret = input.selectionEnd;
    const at = offer ? [...text.slice(0, caret)].length : -1;
    const body = { item, text, caret: at, formula: control.kind === "formula" };
    const answer = await call("assist", body).catch(() => null);
    if (!answer || turn !== asked) return;
    colours = answer.marks.map(([start, end, style]) => [
      unitsOf(text, start),
      unitsOf(text, end),
      style,
    ]);
    paint();
    const found = answer.completions.map(([start, ...rest]) => [unitsOf(text, start), ...rest]);
    const isStillThere = document.activeElement === input && input.selectionEnd === caret;
    completions.offer(
      isStillThere ? found : [],
      placeOf(found[0]?.[0] ?? caret),
      offer === "asked",
    );
  }

  /** Where a character lies in the box. */
  function placeOf(offset) {
    const range = document.createRange();
    for (const span of backdrop.children) {
      if (!span.firstChild) continue;
      range.setStart(span.firstChild, Math.min(offset, span.firstChild.length));
      offset -= span.firstChild.length;
      if (offset < 0) break;
    }
    range.collapse(true);
    const [place, box] = [range.getBoundingClientRect(), element.getBoundingClientRect()];
    return place.height
      ? { left: place.left - box.left, top: place.top - box.top, bottom: place.bottom - box.top }
      : { left: 0, top: 10, bottom: 40 };
  }

  function typed(offer) {
    isPassing = false;
    take(input.value);
    completions.narrow();
    changed(text);
    assist(offer);
  }

  function replace(start, end, replacement) {
    input.focus();
    input.setRangeText(replacement, start, end, "end");
    completions.close();
    typed(false);
  }

  input.addEventListener("pointerdown", () => (isPassing = false));
  input.addEventListener("blur", () => (isPassing = true));
  input.oninput = (event) =>
    typed(event.inputType === "insertText" && /\p{L}/u.test(event.data ?? ""));
  input.onkeydown = (event) => {
    if (event.isComposing || completions.takes(event)) return;
    const [before, isLeaving] = [text.slice(0, input.selectionStart), isPassing];
    if (event.key !== "Shift" && event.key !== "Tab") isPassing = event.key === "Escape";
    if (event.key === " " && event.ctrlKey) {
      assist("asked");
    } else if (event.key === "Tab") {
      const moved = !isLeaving && indented(input, event.shiftKey);
      if (!moved) return;
      replace(moved.start, moved.end, moved.text);
      input.setSelectionRange(...moved.selection);
    } else if (event.key === "Enter") {
      const line = before.slice(before.lastIndexOf("\n") + 1);
      const [, margin, dash] = line.match(/^( *)(- )?/);
      const deeper = line.trimEnd().endsWith(":") ? INDENT.repeat(dash ? 2 : 1) : "";
      replace(before.length, input.selectionEnd, `\n${margin}${deeper}`);
    } else {
      return;
    }
    event.preventDefault();
  };

  const stretchOf = ({ start, length }) => [unitsOf(text, start), unitsOf(text, start + length)];
  return {
    element,
    input,
    show(value) {
      input.value = String(value ?? "");
      [colours, underlines] = [[], []];
      take(input.value);
      assist(false);
    },
    underline(problems) {
      const placed = problems.filter((problem) => problem.start !== null);
      underlines = placed.map((problem) => [...stretchOf(problem), problem.severity]);
      paint();
    },
    fix: (problem) => replace(...stretchOf(problem), problem.replacement),
    addLines(lines) {
      const end = text.trimEnd().length;
      replace(end, text.length, end ? `\n${lines}` : lines);
    },
  };
}
