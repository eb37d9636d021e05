// The controls for colours, pictures, fonts and icons.

import { call } from "/shared/api.js";
import { closeButton, dialog } from "/shared/dialogs.js";
import { button, el, fill } from "/shared/dom.js";
import { chooseFiles, FONTS, PICTURES, upload } from "./uploads.js";

const isAFile = (value) => String(value ?? "").includes(".");
const addressOf = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
const painter = document.createElement("canvas").getContext("2d");

async function chosen(accept, place) {
  const [file] = await chooseFiles(accept);
  return file && upload(file, place);
}

export function colour(control, changed) {
  const input = el("input.short", { placeholder: "usual", autocomplete: "off" });
  const well = el("input", { type: "color", "aria-label": `Pick: ${control.label}` });
  const paint = () => {
    painter.fillStyle = "#ffffff";
    painter.fillStyle = input.value; // which turns a colour's name into its code
    well.value = painter.fillStyle;
  };
  input.oninput = () => {
    paint();
    changed(input.value.trim() || null);
  };
  well.oninput = () => changed((input.value = well.value));
  const show = (value) => {
    input.value = value ?? "";
    paint();
  };
  return { element: el("div.inline.tight", {}, well, input), input, show };
}

/** A file of one's own, or else one of the control's few choices. */
export function picture(control, changed, { item }) {
  const place = { item, path: control.path };
  const set = (value) => {
    if (value === undefined) return;
    show(value);
    changed(value);
  };
  const input = button("", async () => set(await chosen(PICTURES, place)));
  const remove = el("button.quiet", { "aria-label": `Remove: ${control.label}` }, "×");
  remove.onclick = () => set(null);
  const others = (control.choices ?? []).map(([value, label]) =>
    button(`Use ${label}`, () => set(value), "link"),
  );
  const element = el("div.inline.tight", {}, input, remove, others);
  element.ondrop = async (event) => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    set(await upload(file, place));
  };
  function show(value) {
    fill(input, value ? String(value).split(/[/\\]/).at(-1) : "Choose a picture…");
    remove.hidden = !value;
    for (const other of others) other.hidden = Boolean(value);
  }
  return { element, input, show };
}

/** Makes a control of fonts take one from a file too. */
export function withOwnFonts(make, join) {
  return (control, changed, surroundings) =>
    fontControl(make, join, control, changed, surroundings);
}

function fontControl(make, join, control, changed, surroundings) {
  let now = null;
  const made = make(control, (value) => changed((now = value)), surroundings);
  const own = async () => {
    const path = await chosen(FONTS, { item: surroundings.item, path: control.path });
    if (!path) return;
    made.show((now = join(now, path)));
    changed(now);
  };
  const element = el("div.inline", {}, made.element, button("From a file…", own, "link"));
  return { ...made, element, show: (value) => made.show((now = value)) };
}

/** A name, a file's path, null for none, or undefined if it is to stay as it is. */
function pickIcon(place) {
  return dialog(
    "Choose an icon",
    (close) => {
      const found = el("div.icons");
      const search = el("input", { type: "search", "aria-label": "Search icons", autofocus: true });
      search.placeholder = "Search";
      const draw = ([name, svg]) =>
        el(
          "button",
          { type: "button", onclick: () => close(name) },
          el("img", { src: addressOf(svg), alt: "" }),
          el("small", {}, name),
        );
      search.oninput = async () => {
        const text = search.value;
        const icons = await call("icons", { text });
        if (text === search.value) fill(found, icons.length ? icons.map(draw) : "Nothing matches.");
      };
      search.oninput();
      const own = async () => close(await chosen(PICTURES, place));
      return {
        body: [search, found],
        buttons: [
          closeButton(close),
          button("None", () => close(null)),
          button("From a file…", own),
        ],
        submit: () => found.querySelector("button")?.click(),
      };
    },
    "wide",
  );
}

export function emblem(control, changed, { item }) {
  const input = button("", async () => {
    const value = await pickIcon({ item, path: control.path });
    if (value === undefined) return;
    show(value);
    changed(value);
  });
  input.classList.add("icon");
  async function show(value) {
    const label = value ? String(value).split(/[/\\]/).at(-1) : "Choose an icon…";
    fill(input, label);
    if (!value || isAFile(value)) return;
    const [[name, svg] = []] = await call("icons", { text: value }).catch(() => []);
    if (name === value && input.textContent === label)
      fill(input, el("img", { src: addressOf(svg), alt: "" }), label);
  }
  return { element: input, input, show };
}

/** An emblem that may have a colour of its own. */
export function icon(control, changed, surroundings) {
  let now = {};
  const tell = (change) => {
    now = { ...now, ...change };
    tint.element.hidden = !now.icon;
    changed(now.icon && now.colour ? now : (now.icon ?? null));
  };
  const drawing = emblem(control, (icon) => tell({ icon }), surroundings);
  const label = `Colour of ${control.row ?? "the icon"}`;
  const tint = colour({ label }, (colour) => tell({ colour }));
  tint.input.ariaLabel = label;
  const show = (value) => {
    now = typeof value === "object" ? { ...value } : { icon: value };
    drawing.show(now.icon);
    tint.show(now.colour);
    tint.element.hidden = !now.icon;
  };
  return {
    element: el("div.inline", {}, drawing.element, tint.element),
    input: drawing.input,
    show,
  };
}
