// The list of cards and rules, with its search and its marks.

import { alike, button, byId, capital, el, refill, rove } from "/shared/dom.js";
import { addEntry } from "./adding.js";
import { failures } from "./examples.js";
import { open } from "./navigation.js";
import { session } from "./session.js";

const MARKS = { error: "mistake", failing: "example fails" };
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export function startList() {
  const [groups, search, filter] = ["groups", "search", "filter"].map(byId);
  const closed = new Set();
  let drawn = "";

  function draw() {
    const view = visible(session.overview, folded(search.value).match(/\S+/g) ?? [], filter.value);
    const isNarrowed = Boolean(search.value || filter.value);
    const shown = view.filter((group) => group.items.length || !isNarrowed);
    const fingerprint = JSON.stringify([shown, isNarrowed]);
    if (drawn === fingerprint) return;
    drawn = fingerprint;
    const nothing = !shown.length && el("p.empty", {}, "Nothing matches.");
    const shelves = isNarrowed ? [] : [...new Set(shown.map((group) => group.shelf))];
    const titles = shelves.map((shelf) => el("h2.shelf", {}, shelf));
    const sections = shown.map((group, at) => [
      group.shelf !== shown[at - 1]?.shelf && titles[shelves.indexOf(group.shelf)],
      drawGroup(group, isNarrowed),
    ]);
    const jump = (title) => () => (groups.scrollTop = title.offsetTop - titles[0].offsetTop);
    refill(groups, sections, nothing);
    refill(
      byId("shelves"),
      titles.map((title) => button(title.textContent, jump(title), "quiet")),
    );
    markCurrent();
  }

  function drawGroup({ section, title, one, addable, items }, isNarrowed) {
    if (!addable) return el("ul.single", {}, drawItem(section, items[0]));
    const isOpen = isNarrowed || !closed.has(section);
    const toggle = () => {
      if (!closed.delete(section)) closed.add(section);
      drawn = "";
      draw();
    };
    const heading = el(
      `button.fold.stop.${items.length ? "" : "bare"}`,
      {
        onclick: items.length ? toggle : () => addEntry(section),
        "aria-expanded": isOpen,
        "data-key": section,
      },
      capital(title),
      items.length > 0 && el("span.count", {}, items.length),
    );
    const label = `Add ${one}`;
    const adder = { onclick: () => addEntry(section), "aria-label": label, title: label };
    return el(
      "section",
      {},
      el("h3", {}, heading, addable && el("button.add.stop", { ...adder, "data-key": label }, "+")),
      isOpen &&
        items.length > 0 &&
        el(
          "ul",
          {},
          items.map((item) => drawItem(section, item)),
        ),
    );
  }

  function drawItem(section, { id, name, detail, mistake, change, gap }) {
    const mark = (style, text) => text && el(`span.mark.${style}`, {}, text);
    const row = el(
      "button.row.stop",
      { onclick: () => open([section, id]), "data-key": JSON.stringify([section, id]) },
      el("span.name", {}, name, detail && el("small", {}, ` ${detail}`)),
      mark(mistake, MARKS[mistake] ?? mistake) || mark("change", change),
      mark(`gap.${gap.replace(" ", "-")}`, gap),
    );
    return el("li", {}, row);
  }

  function markCurrent() {
    const stops = [...groups.querySelectorAll(".stop")];
    const current = stops.find((stop) => stop.dataset.key === JSON.stringify(session.entry?.item));
    for (const stop of stops) {
      stop.ariaCurrent = stop === current ? "true" : null;
      stop.tabIndex = stop === (current ?? stops[0]) ? 0 : -1;
    }
    return current;
  }

  let opened = null;
  session.on("overview", draw);
  failures.addEventListener("change", draw);
  session.on("entry", (entry) => {
    if (alike(entry?.item, opened)) return;
    opened = entry?.item;
    if (entry && !markCurrent()) {
      search.value = filter.value = ""; // a search must not hide what has just been added
      closed.delete(entry.item[0]);
      drawn = "";
      draw();
    }
    markCurrent()?.scrollIntoView({ block: "nearest" });
  });
  search.oninput = filter.onchange = () => {
    draw();
    if (search.value) groups.scrollTop = 0;
    else markCurrent()?.scrollIntoView({ block: "center" });
  };
  search.onkeydown = (event) => {
    const first = groups.querySelector(".row");
    if (event.key === "Enter") first?.click();
    else if (event.key === "ArrowDown") first?.focus();
    else return;
    event.preventDefault();
  };
  rove(groups, ".stop", ["ArrowUp", "ArrowDown"]);
}

/** How well a name fits a search. A card that the usual game leaves out comes after its equals. */
function closeness({ id, name, usual }, words) {
  const [wanted, own] = [words.join(" "), folded(name)];
  const fits = [
    own === wanted || id === wanted,
    words.every((word) => own.split(/[\s-]+/).includes(word)),
    own.startsWith(wanted),
    words.every((word) => `${own} ${id}`.includes(word)),
  ];
  return fits.includes(true) ? 2 * (fits.length - fits.indexOf(true)) + usual : 0;
}

function visible({ groups, problems }, words, wanted) {
  // Errors come first, and are the ones to keep.
  const marks = new Map([...problems].reverse().map((one) => [String(one.item), one.severity]));
  const markOf = (item) =>
    marks.get(String(item)) === "error" || !failures.byItem.get(String(item))
      ? (marks.get(String(item)) ?? "")
      : "failing";
  const isFound = (text) => words.every((word) => folded(text).includes(word));
  const closestFirst = (one, other) => other.closeness - one.closeness;
  const narrowed = (group) => {
    const uses = new Map();
    for (const { name } of group.items) uses.set(name, (uses.get(name) ?? 0) + 1);
    const items = group.items
      .filter(({ id, name, text }) => isFound(`${name} ${id} ${group.one} ${text}`))
      .map(({ text, ...item }) => ({
        ...item,
        closeness: words.length ? closeness(item, words) : 0,
        detail: uses.get(item.name) > 1 ? item.id : "",
        mistake: markOf([group.section, item.id]),
      }))
      .filter((item) => !wanted || item[wanted])
      .sort(closestFirst);
    return { ...group, items, closeness: items[0]?.closeness ?? 0 };
  };
  const settingsFirst = (one, other) => one.addable - other.addable;
  return groups.map(narrowed).sort(words.length ? closestFirst : settingsFirst);
}
