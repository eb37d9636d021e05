// A spreadsheet of cards: what came of it, and making its rules playable.

import { closeButton, dialog, submitButton, toast } from "/shared/dialogs.js";
import { button, counted, el, labelled, select, ticked } from "/shared/dom.js";
import { describe } from "./problems.js";
import { session } from "./session.js";
import { expectWithin } from "./uploads.js";

const AGAIN = {
  "remove-missing": "Remove the cards that have no row",
  force: "Take the spreadsheet's wherever they differ",
};
const ENCODINGS = [
  ["", "Choose…"],
  ["windows-1252", "Western European"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["windows-1257", "Baltic"],
  ["mac-roman", "An older Mac"],
  ["cp932", "Japanese"],
  ["gb18030", "Chinese, simplified"],
  ["big5", "Chinese, traditional"],
  ["cp949", "Korean"],
];

/** Tick boxes for the nouns that typed rules count, and the call that declares those ticked. */
async function offerNouns() {
  const { nouns, ready } = await session.read("typed");
  const boxes = nouns.map(() => el("input", { type: "checkbox", checked: true }));
  const line = ({ name, cards }, at) =>
    ticked(el("span", {}, name, el("small", {}, `on ${counted(cards, "card")}`)), boxes[at]);
  const legend = el("legend", {}, "The rules count these. Which do players gain and pay?");
  async function declare() {
    const names = nouns.filter((_, at) => boxes[at].checked).map(({ name }) => name);
    const { cards } = await session.act("play-all", { nouns: names });
    toast(`${counted(cards, "more card")} can be played.`);
  }
  return {
    isOfUse: nouns.length > 0 || ready > 0,
    element: nouns.length > 0 && el("fieldset", {}, legend, nouns.map(line)),
    ready,
    declare,
  };
}

export async function showTypedRules() {
  const { isOfUse, element, ready, declare } = await offerNouns();
  const advice = "Open any other card that only prints, to see what it lacks.";
  await dialog("Make rules playable", (close) => ({
    body: [
      el("p", {}, `${counted(ready, "rule")} can be played as typed.`),
      element,
      el("p.help", {}, advice),
    ],
    buttons: [closeButton(close, "Close"), isOfUse && submitButton("Make them playable")],
    submit: () => declare().then(close),
  }));
}

export async function importSpreadsheet(file, choices = {}) {
  expectWithin("spreadsheet", file);
  toast(`Reading ${file.name}…`);
  const report = await session.act("import", { file: file.name, ...choices }, file);
  const { failed, changed, summary, remarks, unlisted, flags } = report;
  const nouns = failed ? {} : await offerNouns();
  toast("");
  const otherwise = await dialog(
    failed ? `${file.name} has mistakes` : `Imported ${file.name}`,
    (close) => {
      const encoding = select(ENCODINGS, { value: choices.encoding ?? "" });
      const again = (flag) =>
        flag in AGAIN
          ? button(AGAIN[flag], () => close({ [flag]: true }))
          : [
              labelled("If letters look wrong, it was saved as", encoding),
              button("Read it again", () => close({ encoding: encoding.value })),
            ];
      const offered = [...new Set([...flags, ...(choices.encoding ? ["encoding"] : [])])];
      return {
        body: [
          failed && el("p", {}, "Nothing has changed. Mend these, and drop it here again."),
          summary.map((sentence) => el("p", {}, sentence)),
          nouns.element,
          remarks.map((remark) => describe(remark)),
          unlisted > 0 && el("p.help", {}, `And ${unlisted} more.`),
          offered.length > 0 && el("div.inline.bottom", {}, offered.map(again)),
        ],
        buttons: [
          closeButton(close, "Close"),
          nouns.element && submitButton("Add them as resources"),
        ],
        submit: () => nouns.declare?.().then(close),
      };
    },
    "wide",
  );
  if (!otherwise) return;
  if (changed) await session.act("undo", { revision: report.status.revision });
  await importSpreadsheet(file, { ...choices, ...otherwise });
}
