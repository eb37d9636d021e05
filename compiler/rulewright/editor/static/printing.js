// The Print dialog, which ends in a PDF to download.

import { post } from "./api.js";
import { closeButton, dialog, submitButton, toast } from "./dialogs.js";
import { el, labelled, select, ticked } from "./dom.js";
import { session } from "./session.js";

const KEPT_MILLISECONDS = 60_000;
const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);

export function showPrinting() {
  const { entry, overview } = session;
  const hasChangedCards = overview.groups.some(
    (group) => group.cards && group.items.some((item) => item.change),
  );
  const jobs = [
    hasChangedCards && ["cards changed", "New and changed cards"],
    entry?.card && ["cards one", `Only ${entry.name}`],
    ["cards all", "All the cards"],
    ["sheet all", "The rules sheet"],
    ["reference all", "The player aid"],
  ];
  const job = select(jobs.filter(Boolean), {
    value: hasChangedCards ? "cards changed" : "cards all",
  });
  const paper = select(
    [
      ["a4", "A4"],
      ["letter", "US Letter"],
    ],
    { value: usesLetter ? "letter" : "a4" },
  );
  const backs = el("input", { type: "checkbox" });
  job.onchange = () => (backs.disabled = !job.value.startsWith("cards"));

  async function download() {
    const [what, which] = job.value.split(" ");
    await session.poll();
    const order = {
      what,
      which,
      item: entry?.item,
      paper: paper.value,
      backs: backs.checked && !backs.disabled,
    };
    const href = URL.createObjectURL(await (await post("print", order)).blob());
    const name = `${overview.file.replace(/\.ya?ml$/, "")}-${which === "one" ? entry.item[1] : what}.pdf`;
    el("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLISECONDS);
    toast(`${name} is in your downloads. Print it at actual size.`);
  }

  return dialog("Print", (close) => ({
    body: [
      labelled("What to print", job),
      labelled("Paper", paper),
      ticked("Backs too, for a two-sided printer", backs),
    ],
    buttons: [closeButton(close), submitButton("Download PDF")],
    submit: () => download().then(close),
  }));
}
