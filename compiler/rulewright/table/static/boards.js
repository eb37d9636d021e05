// The shared part of the table: maps, grids, tracks, and places side by side.

import { capital, el } from "/shared/dom.js";
import { game, kindOf } from "./game.js";
import { markers, pawn, styled } from "./marks.js";
import { clickable, contents, isBare, pawns, piece, place, reward } from "./things.js";

const SVG = "http://www.w3.org/2000/svg";
const LONGEST_TRACK = 120; // a longer one shows only its marked and occupied spaces
const BOW = 0.22; // of its length, between routes that join the same places
const REM_FOR_A_ROUTE = 7.5; // the least for one of middling length
const IN_FULL = { isNamed: true, isPrinted: true };

const nodeAt = (key) => game.state.places[key];
const nodesOf = ({ things }) => things.map(nodeAt).filter(Boolean);
// A face-down pile stays when it is empty, since that often ends the game.
const inUse = (section) => nodesOf(section).filter((node) => !isBare(node) || node.unseen === 0);

export const panel = (title, style, ...children) =>
  el(
    `section.panel.${style}`,
    { "aria-label": title ?? "Places" },
    title && el("h3", {}, title),
    children,
  );

function drawing(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function map({ title, things, cells, routes }) {
  const at = new Map(things.map((key, number) => [key, cells[number]]));
  const lengthOf = ({ ends: [a, b] }) => Math.hypot(...at.get(a).map((v, i) => v - at.get(b)[i]));
  const lengths = routes.map(lengthOf).sort((a, b) => a - b);
  const step = lengths[Math.floor(lengths.length / 2)] || 1;
  const [margin, side] = [step * 0.33, step * 0.55];
  const extent = (axis) => Math.max(...cells.map((cell) => cell[axis]));
  const [width, height] = [extent(0) + 2 * side, extent(1) + 2 * margin];
  const put = (element, [x, y]) =>
    styled(element, {
      left: `${((x + side) / width) * 100}%`,
      top: `${((y + margin) / height) * 100}%`,
    });
  const ways = [...new Set(routes.map(({ way }) => way))];
  const line = (way, d) => drawing("path", { d, class: `way-${ways.indexOf(way) % 4}` });
  const pair = ({ ends }) => ends.toSorted().join();

  const drawn = routes.map((route) => {
    const [[x1, y1], [x2, y2]] = route.ends.toSorted().map((end) => at.get(end));
    const twins = routes.filter((other) => pair(other) === pair(route));
    const bow = (twins.indexOf(route) - (twins.length - 1) / 2) * BOW * 2;
    const middle = (reach) => [
      (x1 + x2) / 2 - (y2 - y1) * reach,
      (y1 + y2) / 2 + (x2 - x1) * reach,
    ];
    const node = nodeAt(route.key);
    const cargo =
      node && el("div.cargo", { title: kindOf(node).name }, contents(node), pawns(node));
    const path = line(route.way, `M${x1} ${y1}Q${middle(bow * 2)} ${x2} ${y2}`);
    if (node?.option !== undefined) {
      path.classList.add("open");
      path.onclick = () => cargo.click();
    }
    return { path, cargo: cargo && put(clickable(cargo, node), middle(bow)) };
  });
  const stops = nodesOf({ things }).map((node) => {
    const held = [contents({ ...node, room: undefined }), pawns(node), markers(node.markers)];
    const rows = (node.rows ?? []).map((row) => place(row, {}, kindOf(node).name));
    const stop = el(
      "div.stop",
      {},
      el("span", {}, kindOf(node).name),
      el("div.contents", {}, held),
      rows,
    );
    return put(clickable(stop, node), at.get(node.kind));
  });
  const viewBox = `${-side} ${-margin} ${width} ${height}`;
  const lines = drawing("svg", { viewBox, "aria-hidden": true }, ...drawn.map(({ path }) => path));
  const land = el(
    "div.land",
    {},
    lines,
    stops,
    drawn.map(({ cargo }) => cargo),
  );
  const least = (width / step) * REM_FOR_A_ROUTE;
  styled(land, {
    "aspect-ratio": width / height,
    "min-width": `${least}rem`,
    "max-width": `${least * 1.45}rem`,
  });
  const key =
    ways.length > 1 &&
    ways.map((way) =>
      el("span", {}, drawing("svg", { viewBox: "0 0 30 6" }, line(way, "M0 3H30")), way),
    );
  return panel(title, "map", scroller(title, land), key && el("div.legend", {}, key));
}

const scroller = (name, child) => el("div.scroller", { "data-scroller": name }, child);

function grid({ title, things, cells }) {
  const squares = things.map((key, number) => {
    const [across, down] = cells[number];
    return (
      nodeAt(key) && styled(place(nodeAt(key)), { "grid-area": `${down + 1} / ${across + 1}` })
    );
  });
  return panel(title, "grid", scroller(title, el("div.squares", {}, squares)));
}

function track(node) {
  const kind = kindOf(node);
  const standing = game.state.players.map(({ name, tracks }) => ({ name, ...tracks[kind.figure] }));
  const marked = new Map(
    kind.spaces.map((space, at) => [space.position, [space, node.spaces?.[at]]]),
  );
  const length = kind.to - kind.from + 1;
  const positions =
    length > LONGEST_TRACK
      ? [...new Set([kind.from, kind.to, ...marked.keys(), ...standing.map(({ value }) => value)])]
      : Array.from({ length }, (_, at) => kind.from + at);
  const cells = positions
    .toSorted((a, b) => a - b)
    .map((position) => {
      const [space, state = {}] = marked.get(position) ?? [];
      const here = standing.filter(({ value }) => value === position);
      const cell = el(
        "div.step",
        { title: space?.says },
        el("small.number", {}, position),
        space && reward(space),
        el(
          "div.pawns",
          {},
          here.map(({ name, change }) => pawn(name, `${name}: ${position}`, Boolean(change))),
          contents(state),
        ),
      );
      return clickable(cell, state);
    });
  // The signs are too brief to explain themselves, so the one that matters is spelt out.
  const own = standing.find(({ name }) => name === game.state.seat);
  const [next] = kind.spaces
    .filter(({ position, says }) => says && position > own?.value)
    .sort((one, other) => one.position - other.position);
  const heading = el("h4", {}, capital(kind.name.replace(/ track$/, "")));
  return clickable(
    el(
      "div.track",
      { role: "group", "aria-label": kind.name },
      heading,
      el("div.steps", {}, cells),
      next && el("small.next", {}, `At ${next.position}: ${next.says}`),
    ),
    node,
    kind.page,
  );
}

const FORMS = {
  map,
  grid,
  tracks: (section) => panel(section.title, "tracks", nodesOf(section).map(track)),
  rows: (section) =>
    panel(
      section.title,
      "rows",
      el(
        "div.spread",
        {},
        nodesOf(section).map((node) => place(node)),
      ),
    ),
  places: (section) => {
    const shown = inUse(section).map((node) => place(node, IN_FULL));
    return shown.length > 0 && panel(null, "places", el("div.spread", {}, shown));
  },
  displays: (section) =>
    inUse(section).map((node) =>
      Object.assign(panel(null, "places", place(node, IN_FULL)), {
        ariaLabel: capital(kindOf(node).name),
      }),
    ),
};

export const boards = () => game.box.sections.map((section) => FORMS[section.form](section));

/** That a piece has run out is worth seeing, while others of its sort are left. */
export function supply() {
  const left = game.state.supply.filter(({ n, change }) => n || change);
  const sorts = new Set(left.map((node) => kindOf(node).family));
  const stacks = game.state.supply.filter((node) => sorts.has(kindOf(node).family));
  return (
    stacks.length > 0 &&
    panel(
      "Supply",
      "supply",
      el(
        "div.contents",
        {},
        stacks.map((node) => piece(node, true)),
      ),
    )
  );
}
