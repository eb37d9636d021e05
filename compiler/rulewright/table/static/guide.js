// Finding the way about a table that is several screens long.

import { button, byId } from "/shared/dom.js";
import { game } from "./game.js";

const MARGIN = 4;
let ledTo = null; // where the page last scrolled by itself

/** A button for each panel, marked if it has an option or news. */
export function guide() {
  return [...byId("table").querySelectorAll(".panel")].map((panel) => {
    const find = (selector) => panel.querySelector(selector);
    const visit = () => {
      panel.scrollIntoView();
      const sight = find(".scroller .option") ?? find(".scroller .pawn.in-hand");
      sight?.scrollIntoView({ block: "nearest", inline: "center" });
    };
    const mark = find(".option") ? "asks" : find(".fresh, .gone, .delta") ? "changed" : "";
    return button(panel.ariaLabel, visit, mark);
  });
}

/** To all of them if they fit, or nearly; and otherwise to at least one. */
function scrollToOptions(table, options) {
  const frame = table.getBoundingClientRect();
  const boxes = () => options.map((option) => option.getBoundingClientRect());
  const isInSight = ({ top, bottom, left, right }) =>
    top >= frame.top && bottom <= frame.bottom && left >= frame.left && right <= frame.right;
  if (boxes().every(isInSight)) return;
  if (!boxes().some(isInSight)) options[0].scrollIntoView({ block: "center", inline: "center" });
  const top = Math.min(...boxes().map((box) => box.top));
  const bottom = Math.max(...boxes().map((box) => box.bottom));
  const spare = frame.height - (bottom - top);
  if (spare > -frame.height / 2) table.scrollTop += top - frame.top - Math.max(spare / 2, MARGIN);
  ledTo = table.scrollTop;
}

/** With nothing to pick it goes back to the top, unless the person has scrolled since. */
export function lead(scrolledTo) {
  const table = byId("table");
  const options = [...table.querySelectorAll(".option")];
  if (options.length) scrollToOptions(table, options);
  else if (game.state.over || scrolledTo === ledTo) table.scrollTop = 0;
}
