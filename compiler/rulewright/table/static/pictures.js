// Cards as they print, and the close-up of the one under the pointer.

import { call } from "/shared/api.js";
import { byId, el, fill } from "/shared/dom.js";
import { game } from "./game.js";

const LINGER_MILLISECONDS = 350;
const pictures = new Map(); // an address once it has come, and until then its promise
let timer = 0;

async function fetched(card) {
  const svg = await call("picture", { card });
  return svg && URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}

/** It has no source until the picture comes, or ever if the card cannot be printed. */
export function picture(card, name) {
  const image = el("img.face", { alt: name, decoding: "sync" }); // as an image, it can run nothing
  const key = `${game.box.game} ${card}`;
  const show = (address) => {
    pictures.set(key, address);
    if (address) image.src = address;
  };
  if (!pictures.has(key)) pictures.set(key, fetched(card));
  const known = pictures.get(key);
  if (known instanceof Promise) known.then(show, () => pictures.delete(key));
  else show(known);
  return image;
}

export function hideCloseUp() {
  clearTimeout(timer);
  byId("close-up").hidden = true;
}

export function withCloseUp(element, { id, name }) {
  function show() {
    if (!element.isConnected) return;
    const closeUp = byId("close-up");
    fill(closeUp, picture(id, name));
    closeUp.hidden = false;
    const [near, size] = [element.getBoundingClientRect(), closeUp.getBoundingClientRect()];
    const fitsRight = near.right + size.width + 12 < innerWidth;
    const top = Math.min(near.top, innerHeight - size.width * 1.45 - 8);
    closeUp.style.left = `${fitsRight ? near.right + 8 : Math.max(near.left - size.width - 8, 0)}px`;
    closeUp.style.top = `${Math.max(top, 8)}px`;
  }
  element.onpointerenter = ({ pointerType }) => {
    if (pointerType === "mouse") timer = setTimeout(show, LINGER_MILLISECONDS);
  };
  element.onpointerleave = hideCloseUp;
  return element;
}
