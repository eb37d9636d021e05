// The entry as it will print. While it has a mistake, the last good picture stays, faded.

import { alike, button, byId, el, fill, refill } from "/shared/dom.js";
import { open } from "./navigation.js";
import { drawRemedy } from "./problems.js";
import { session } from "./session.js";

function whyStale({ obstacle }) {
  if (!obstacle) return "This catches up once the mistakes are mended.";
  const name = session.listed(obstacle.item ?? [])?.name;
  const place = name ? button(name, () => open(obstacle.item), "link") : obstacle.where;
  return ["This waits for a mistake to be mended in ", place];
}

export function drawLines(lines) {
  return lines.map(([text, depth, bullet]) => {
    const line = el(`p.${bullet ? "bullet" : ""}`, {}, text);
    line.style.marginLeft = `${(depth + bullet) * 0.9}rem`;
    return line;
  });
}

function drawSteps(steps) {
  const draw = ({ title, advice, is_done, remedies }) => {
    const elsewhere = remedies.filter((remedy) => !alike(remedy.open, session.entry.item));
    return el(
      `li.${is_done ? "done" : ""}`,
      {},
      el("h4", {}, title, is_done && el("span.unseen", {}, ": done")),
      !is_done && el("p.help", {}, advice),
      !is_done &&
        el(
          "div.chips",
          {},
          elsewhere.map((remedy) => drawRemedy(remedy)),
        ),
    );
  };
  const isPlayable = steps.slice(-2).every((step) => step.is_done) && !session.status.errors;
  const playtest = drawRemedy({ label: "Let bots play it", press: "playtest" });
  return el(
    "div.words",
    {},
    el("h3", {}, isPlayable ? "Your game can be played" : "To make it a game"),
    el("ol.steps", {}, steps.map(draw)),
    isPlayable && playtest,
  );
}

export function startPreview() {
  const [aside, panel, guide] = ["preview", "picture", "guide"].map(byId);
  const picture = el("img.card"); // as an image, an SVG can run nothing
  const caption = el("p.caption");
  let shown = null;
  let users = [];

  function showCard({ svg, text }, name) {
    URL.revokeObjectURL(picture.src);
    picture.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    picture.alt = `${name}, as printed: ${text}`;
    if (!picture.isConnected) fill(panel, picture, caption);
  }

  function showWords({ lines, uses, ...more }) {
    users = more.users ?? users;
    const link = ({ item, name }) => button(name, () => open(item), "chip");
    const saying = uses.length > 0 && [
      el("h3", {}, "A rule can say"),
      uses.map((use) => el("p.reading", {}, use)),
    ];
    const reading = lines.length > 0 && [
      el("h3", {}, "Reads as"),
      el("div.reading", {}, drawLines(lines)),
    ];
    const usedBy = users.length > 0 && [
      el("h3", {}, "Used by"),
      el("div.chips", {}, users.map(link)),
    ];
    const parts = [reading, saying, usedBy].filter(Boolean);
    refill(panel, parts.length > 0 && el("div.words", {}, parts), caption);
  }

  session.on("entry", (entry) => {
    if (!entry) return;
    if (!alike(entry.item, shown)) {
      fill(panel, caption);
      users = [];
    }
    shown = entry.item;
    const isPictured = entry.card || ["kinds", "print"].includes(entry.item[0]);
    const isBare = !isPictured && !entry.item[1] && !entry.steps.length;
    aside.classList.toggle("idle", isBare || entry.item[0] === "tables");
    aside.classList.toggle("wordy", !isPictured);
    aside.classList.toggle("stale", !entry.preview);
    panel.hidden = !isPictured && !entry.item[1];
    refill(guide, entry.steps.length > 0 && drawSteps(entry.steps));
    if (entry.preview) (entry.preview.svg ? showCard : showWords)(entry.preview, entry.name);
    fill(caption, entry.preview ? entry.preview.svg && "Just as it will print" : whyStale(entry));
  });
}
