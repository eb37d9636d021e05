// Files that are chosen or dropped: pictures, fonts and spreadsheets.

import { Refused, send } from "/shared/api.js";
import { toast } from "/shared/dialogs.js";
import { alike, counted, el } from "/shared/dom.js";
import { importSpreadsheet } from "./importing.js";
import { session } from "./session.js";

export const PICTURES = ".png,.jpg,.jpeg,.svg";
export const FONTS = ".ttf,.otf";
export const SPREADSHEETS = ".csv,.tsv,.txt,.xlsx";

const isOf = (endings, { name }) => endings.split(",").some((e) => name.toLowerCase().endsWith(e));

/** The files that the user picks, which are none if they cancel. */
export function chooseFiles(accept, multiple = false) {
  return new Promise((resolve) => {
    const input = el("input", { type: "file", accept, multiple });
    input.onchange = input.oncancel = () => resolve([...input.files]);
    input.click();
  });
}

/** The server would refuse it too, but only once it had all been sent. */
export function expectWithin(kind, file) {
  const limit = session.overview.limits[kind];
  const error = `${file.name} is larger than the limit of ${limit / 1e6} MB for a ${kind}.`;
  if (file.size > limit) throw new Refused(413, { error });
}

/** Its path, as the field at `place` would name it. */
export async function upload(file, place = {}) {
  expectWithin("picture", file);
  return (await send("upload", file, { file: file.name, ...place })).path;
}

async function giveToTheOpenCard(file) {
  const [{ item, controls }, path] = [session.entry, ["art"]];
  const was = controls.find((control) => alike(control.path, path)).value;
  await session.act("set", { item, path, value: await upload(file, { item, path }), was });
}

/** One picture is for the open card. Several go to the cards that name them, or are named so. */
export async function takeFiles(files) {
  const [pictures, fonts] = [PICTURES, FONTS].map((kind) => files.filter((f) => isOf(kind, f)));
  if (files.length === 1 && pictures.length && session.entry?.card)
    return giveToTheOpenCard(files[0]);
  for (const font of fonts) await upload(font);
  if (fonts.length) await session.open().then(() => toast("It can now be chosen under Look."));
  const names = [];
  for (const picture of pictures) names.push(await upload(picture));
  const spreadsheets = files.filter((file) => ![...pictures, ...fonts].includes(file));
  for (const file of spreadsheets) await importSpreadsheet(file);
  if (!names.length) return;
  const { cards } = await session.act("illustrate", { names });
  if (cards || !spreadsheets.length)
    toast(`${counted(cards, "card")} got a picture. Each goes to the card that it is named for.`);
}

export function startDropping() {
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  const show = (isOver) => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    show(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || show(false));
  addEventListener("drop", () => show(false), { capture: true });
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    if (!document.querySelector("dialog")) takeFiles([...event.dataTransfer.files]);
  });
}
