// Which entry is open. Each has an address, so that Back and Forward move among them.

import { byId } from "/shared/dom.js";
import { session } from "./session.js";

const hashOf = (item) => `#${new URLSearchParams([item])}`;
const itemInAddress = () => new URLSearchParams(location.hash.slice(1)).entries().next().value;

/** In a narrow window, the list takes the place of the form. */
export function browse(isOpen) {
  document.body.classList.toggle("browsing", isOpen);
  byId("browse").ariaExpanded = String(isOpen);
  if (isOpen) byId("search").select();
}

export async function open(item) {
  await session.open(item);
  browse(false);
  byId("main").scrollTop = 0;
  byId("entry-name").focus();
}

export async function startNavigation() {
  let isArriving = true;
  async function arrive(go) {
    isArriving = true;
    await go(itemInAddress()).finally(() => (isArriving = false));
  }
  session.on("entry", (entry) => {
    if (!entry || hashOf(entry.item) === location.hash) return;
    // One that has been renamed or removed is nothing to go back to.
    const isKept = !isArriving && session.listed(itemInAddress());
    history[isKept ? "pushState" : "replaceState"](null, "", hashOf(entry.item));
  });
  addEventListener("popstate", () => {
    for (const dialog of document.querySelectorAll("dialog:modal")) dialog.close();
    arrive(open);
  });
  byId("browse").onclick = () => browse(byId("browse").ariaExpanded !== "true");
  await arrive((item) => session.open(item));
}
