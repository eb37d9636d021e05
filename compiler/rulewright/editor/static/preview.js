// The entry as it will print. While it has a mistake, the last good picture stays, faded.

import { alike, button, byId, el, fill, refill } from "/shared/dom.js";
import { open } from "./navigation.js";
import { session } from "./session.js";

function whyStale({ obstacle }) {
  if (!obstacle) return "This catches up once the mistakes are mended.";
  const name = session.listed(obstacle.item ?? [])?.name;
  const place = name ? button(name, () => open(obstacle.item), "link") : obstacle.where;
  return ["This waits for a mistake to be mended in ", place];
}

export function startPreview() {
  const panel = byId("preview");
  const picture = el("img.card"); // as an image, an SVG can run nothing
  const caption = el("p.caption");
  let shown = null;

  function showCard({ svg, text }, name) {
    URL.revokeObjectURL(picture.src);
    picture.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    picture.alt = `${name}, as printed: ${text}`;
    if (!picture.isConnected) fill(panel, picture, caption);
  }

  function showWords({ lines, users }) {
    const link = ({ item, name }) => button(name, () => open(item), "chip");
    const paragraph = ([text, depth, bullet]) => {
      const line = el(`p.${bullet ? "bullet" : ""}`, {}, text);
      line.style.marginLeft = `${(depth + bullet) * 0.9}rem`;
      return line;
    };
    const reading = lines.length > 0 && [
      el("h3", {}, "Reads as"),
      el("div.reading", {}, lines.map(paragraph)),
    ];
    const usedBy = users.length > 0 && [
      el("h3", {}, "Used by"),
      el("div.chips", {}, users.map(link)),
    ];
    refill(panel, (reading || usedBy) && el("div.words", {}, reading, usedBy), caption);
  }

  session.on("entry", (entry) => {
    if (!entry) return;
    if (!alike(entry.item, shown)) fill(panel, caption);
    shown = entry.item;
    if (entry.preview) (entry.preview.svg ? showCard : showWords)(entry.preview, entry.name);
    panel.classList.toggle("stale", !entry.preview);
    panel.classList.toggle("idle", entry.item[0] === "tables");
    fill(caption, entry.preview ? entry.preview.svg && "Just as it will print" : whyStale(entry));
  });
}
