// Files that are chosen or dropped: pictures, fonts and spreadsheets.

import { Refused, send } from "/shared/api.js";
import { toast } from "/shared/dialogs.js";
import { counted, el } from "/shared/dom.js";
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

/** One picture is for the open card. Several go to the cards that they are named for. */
async function takePictures(files, isAlone) {
  const { item, card, controls } = session.entry ?? {};
  if (isAlone && card) {
    const [path, { value }] = [["art"], controls.find(({ path }) => path[0] === "art")];
    const art = await upload(files[0], { item, path });
    return session.act("set", { item, path, value: art, was: value });
  }
  const names = [];
  for (const file of files) names.push(await upload(file));
  const { cards } = await session.act("illustrate", { names });
  const advice = cards < names.length ? " A picture goes to the card that it is named for." : "";
  toast(`${counted(names.length, "picture")} kept in art, for ${counted(cards, "card")}.${advice}`);
}

export async function takeFiles(files) {
  const pictures = files.filter((file) => isOf(PICTURES, file));
  const fonts = files.filter((file) => isOf(FONTS, file));
  for (const font of fonts) {
    await upload(font);
    toast(`${font.name} can now be chosen under Look.`);
  }
  if (fonts.length) await session.open();
  for (const file of files.filter((one) => ![...pictures, ...fonts].includes(one)))
    await importSpreadsheet(file);
  if (pictures.length) await takePictures(pictures, files.length === 1);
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
