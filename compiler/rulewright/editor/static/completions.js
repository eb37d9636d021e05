// The list of words that may come next, under the caret of a rule's box.

import { el, fill, freshId } from "/shared/dom.js";

const TALLEST = 216; // pixels
const GAP = 12;

export class Completions {
  element = el("ul.completions", {
    id: freshId(),
    role: "listbox",
    "aria-label": "Words that fit",
    hidden: true,
  });
  #input;
  #accept;
  #offered = [];
  #chosen = -1;

  /** `accept(start, text)` puts a word in place of what lies between `start` and the caret. */
  constructor(input, accept) {
    this.#input = input;
    this.#accept = accept;
    input.setAttribute("aria-autocomplete", "list");
    input.setAttribute("aria-controls", this.element.id);
    for (const name of ["blur", "click"]) input.addEventListener(name, () => this.close());
    this.element.onmousedown = (event) => event.preventDefault(); // the box keeps the focus
  }

  /** The place is that of the word in the box. */
  offer(completions, place, wasAsked) {
    this.#show(completions, wasAsked);
    if (!this.element.hidden) this.#stand(place);
  }

  /** Below the word, or above it if the window or a phone's keyboard leaves more room there. */
  #stand({ left, top, bottom }) {
    const [box, pane] = [this.#input, this.#input.closest("main")].map((one) =>
      one.getBoundingClientRect(),
    );
    const floor = Math.min(pane.bottom, visualViewport.offsetTop + visualViewport.height);
    const [above, below] = [box.top + top - pane.top, floor - box.top - bottom];
    const isAbove = below < Math.min(above, TALLEST + GAP);
    Object.assign(this.element.style, {
      left: 0,
      top: isAbove ? "auto" : `${bottom}px`,
      bottom: isAbove ? `${box.height - top}px` : "auto",
      maxHeight: `${Math.min(TALLEST, (isAbove ? above : below) - GAP)}px`,
    });
    const room = box.width - this.element.offsetWidth;
    this.element.style.left = `${Math.max(0, Math.min(left, room))}px`;
  }

  /** Drops at once what no longer fits, so that a quick Enter never takes a stale word. */
  narrow() {
    const fits = (one) => this.#typed(one) && one[1].toLowerCase().startsWith(this.#typed(one));
    this.#show(/\s$/.test(this.#typed([0])) ? [] : this.#offered.filter(fits), false);
  }

  close() {
    this.#show([], false);
  }

  /** Whether the key was for this list. */
  takes(event) {
    const count = this.#offered.length;
    if (!count || event.shiftKey) return false;
    if (event.key === "ArrowDown") this.#choose((this.#chosen + 1) % count);
    else if (event.key === "ArrowUp") this.#choose((Math.max(this.#chosen, 0) + count - 1) % count);
    else if (event.key === "Escape") this.close();
    else if (["Enter", "Tab"].includes(event.key) && this.#chosen >= 0) this.#take(this.#chosen);
    else {
      if (/^(Arrow|Home|End)/.test(event.key)) this.close();
      return false;
    }
    event.preventDefault();
    return true;
  }

  #typed([start]) {
    return this.#input.value.slice(start, this.#input.selectionEnd).toLowerCase();
  }

  #show(completions, wasAsked) {
    // After a whole word, Enter means a new line and not a longer word.
    const longer = completions.filter((one) => one[1].toLowerCase() !== this.#typed(one));
    const isWhole = longer.length < completions.length;
    this.#offered = isWhole && !wasAsked ? [] : longer;
    const option = ([, text, about], at) =>
      el(
        "li",
        { id: freshId(), role: "option", onclick: () => this.#take(at) },
        text,
        el("small", {}, about),
      );
    fill(this.element, this.#offered.map(option));
    this.element.hidden = !this.#offered.length;
    this.#choose(this.#offered.length ? 0 : -1);
  }

  #choose(chosen) {
    this.#chosen = chosen;
    const options = [...this.element.children];
    options.forEach((option, at) => (option.ariaSelected = String(at === chosen)));
    if (chosen >= 0) this.#reveal(options[chosen]);
    this.#input.setAttribute("aria-activedescendant", options[chosen]?.id ?? "");
  }

  /** `scrollIntoView` would move the form too. */
  #reveal({ offsetTop, offsetHeight }) {
    const { scrollTop, clientHeight } = this.element;
    const least = offsetTop + offsetHeight - clientHeight;
    this.element.scrollTop = Math.min(Math.max(scrollTop, least), offsetTop);
  }

  #take(at) {
    const [start, text] = this.#offered[at];
    this.#accept(start, text);
  }
}
