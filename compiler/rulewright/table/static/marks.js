// The small signs: icons, players' colours, and what has just changed.

import { el } from "/shared/dom.js";
import { game } from "./game.js";

// All carry white, and a letter tells them apart where the colour does not.
const SEATS = ["#c23b2e", "#1f66b3", "#2b7d3f", "#a86a00", "#7b3fa0", "#0b7a80", "#b3307a", "#555"];

export function colourOf(name) {
  const seat = game.box.players.findIndex((player) => player.name === name);
  return SEATS[Math.max(seat, 0) % SEATS.length];
}

/** Through the style object, since the page allows no inline styles. */
export function styled(element, properties) {
  for (const [name, value] of Object.entries(properties))
    if (value || value === 0) element.style.setProperty(name, value);
  return element;
}

export function icon(number, isColoured = true) {
  const found = game.box.icons[number];
  if (!found) return null;
  if (!found.stencil) return el("img.icon", { src: found.address, alt: "" });
  const mask = `url("${found.address}")`;
  return styled(el("span.icon.stencil"), { "mask-image": mask, color: isColoured && found.colour });
}

export const initial = (name) => [...name.trim()][0]?.toUpperCase();

export function pawn(name, title = name, isFresh = false) {
  const label = { title, role: "img", "aria-label": title };
  const mark = el(`span.pawn.${isFresh ? "fresh" : ""}`, label, initial(name));
  mark.classList.toggle("in-hand", name === game.state.seat);
  return styled(mark, { "--seat": colourOf(name) });
}

export function delta(change) {
  if (!change) return null;
  const text = change > 0 ? `+${change}` : `−${-change}`;
  return el(`span.delta.${change > 0 ? "up" : "down"}`, {}, text);
}

export function markers(list = []) {
  return list.map(({ name, value, fresh }) =>
    el(
      `span.marker.${fresh ? "fresh" : ""}`,
      {},
      icon(game.box.markers[name]),
      name,
      value !== true && el("b", {}, String(value)),
    ),
  );
}
