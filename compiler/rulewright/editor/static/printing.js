// The Print dialog, which ends in a file to download.

import { post } from "/shared/api.js";
import { closeButton, dialog, submitButton, toast } from "/shared/dialogs.js";
import { el, fill, labelled, select, ticked } from "/shared/dom.js";
import { open } from "./navigation.js";
import { describeFromAfar } from "./problems.js";
import { session } from "./session.js";

const KEPT_MILLISECONDS = 60_000;
const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);

/** By the end of the file's name, which is different for each. */
function jobsFor(entry, hasChangedCards) {
  const job = (label, what, which = "all", format = "pdf") => ({ label, what, which, format });
  return {
    ...(hasChangedCards && { "changed-cards": job("New and changed cards", "cards", "changed") }),
    ...(entry?.card && { [`card-${entry.item[1]}`]: job(`Only ${entry.name}`, "cards", "one") }),
    cards: job("All the cards", "cards"),
    sheet: job("The rules sheet", "sheet"),
    "web-sheet": job("The rules sheet, as a web page", "sheet", "all", "html"),
    reference: job("The player aid", "reference"),
  };
}

export async function showPrinting() {
  const { changed } = await session.read("printable");
  const { overview } = await session.read("overview"); // the list's own lags behind typing
  const { entry } = session;
  const jobs = jobsFor(entry, changed > 0);
  const job = select(
    Object.entries(jobs).map(([name, { label }]) => [name, label]),
    { value: changed ? "changed-cards" : "cards" },
  );
  const paper = select(
    [
      ["a4", "A4"],
      ["letter", "US Letter"],
    ],
    { value: usesLetter ? "letter" : "a4" },
  );
  const [backs, submit] = [el("input", { type: "checkbox" }), submitButton("Download PDF")];
  job.onchange = () => {
    const { what, format } = jobs[job.value];
    [backs.disabled, paper.disabled] = [what !== "cards", format !== "pdf"];
    fill(submit, `Download ${format.toUpperCase()}`);
  };
  const cancelling = new AbortController();

  async function download() {
    const { label, ...order } = jobs[job.value];
    const hasBacks = backs.checked && !backs.disabled;
    const stem = overview.file.replace(/\.ya?ml$/, "");
    const words = [stem, job.value, hasBacks && "with-backs", !paper.disabled && paper.value];
    const name = `${words.filter(Boolean).join("-")}.${order.format}`;
    Object.assign(order, { item: entry?.item, paper: paper.value, backs: hasBacks });
    const file = await (await post("print", order, cancelling.signal)).blob();
    const href = URL.createObjectURL(file);
    el("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLISECONDS);
    toast(`${name} is in your downloads.${paper.disabled ? "" : " Print it at actual size."}`);
  }

  const outdated = overview.problems.filter(({ code }) => code === "outdated-wording");
  const item = await dialog("Print", (close) => ({
    body: [
      labelled("What to print", job),
      labelled("Paper", paper),
      ticked("Backs too, for a two-sided printer", backs),
      outdated.map((problem) => describeFromAfar(problem, close)),
    ],
    buttons: [closeButton(close), submit],
    submit: () => download().then(close),
  }));
  cancelling.abort();
  if (item) await open(item);
}
