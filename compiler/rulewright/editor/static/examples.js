// The open entry's examples, run again whenever the rules have changed and the typing rests.

import { toast } from "/shared/dialogs.js";
import { alike, button, byId, capital, counted, el, fill, refill } from "/shared/dom.js";
import { session } from "./session.js";

const STYLES = { passes: "gain", fails: "loss" };
const REST_MILLISECONDS = 700;

/** How many examples of each item failed when they were last run. It tells of a "change". */
export const failures = Object.assign(new EventTarget(), { byItem: new Map() });

function note(pairs) {
  for (const [item, count] of pairs) failures.byItem.set(String(item), count);
  failures.dispatchEvent(new Event("change"));
}

export const failing = (count) => `${counted(count, "example")} ${count === 1 ? "fails" : "fail"}`;

/** Runs those of the whole pack, and tells how many fail. */
export async function runAllExamples() {
  const pairs = await session.read("failures");
  failures.byItem.clear();
  note(pairs);
  return pairs.reduce((sum, [, count]) => sum + count, 0);
}

export function startExamples({ onRun }) {
  const [panel, list, alarm] = ["examples", "example-list", "failing"].map(byId);
  let shown = null;
  let timer = 0;

  function draw({ name, lines, verdict, reasons, trial }, number, item) {
    const remove = async () => {
      await session.act("remove-example", { item, number });
      toast("The example is removed. You can undo this.");
    };
    const facts = lines.map(([title, words]) => [el("dt", {}, title), el("dd", {}, words)]);
    const title = name ? capital(name) : `Example ${number + 1}`;
    return el(
      "section.example",
      { "aria-label": title },
      el(
        "div.inline",
        {},
        el("h3", {}, title),
        el(`span.mark.${STYLES[verdict] ?? "warning"}`, {}, verdict || "not run"),
        trial && button("Run", () => onRun(trial), "link"),
        button("Remove example", remove, "link"),
      ),
      reasons.length > 0 && el("p.fault", {}, capital(reasons.join("\n"))),
      el("dl", {}, facts),
    );
  }

  function show(item, examples) {
    const failed = examples.filter(({ verdict }) => verdict === "fails").length;
    refill(
      list,
      examples.map((example, number) => draw(example, number, item)),
    );
    list.inert = false;
    alarm.hidden = !failed;
    fill(alarm, failing(failed));
    panel.open ||= failed > 0;
    note([[item, failed]]);
  }

  async function run(entry) {
    const examples = await session.read("examples", { item: entry.item }).catch(() => null);
    if (examples && entry === session.entry) show(entry.item, examples);
  }

  session.on("entry", (entry) => {
    clearTimeout(timer);
    if (!entry) return;
    if (!alike(entry.item, shown)) {
      fill(list);
      alarm.hidden = true;
    }
    shown = entry.item;
    list.inert = true; // its numbers may no longer be those of the examples
    panel.hidden = !entry.examples;
    fill(panel.firstElementChild, `Examples (${entry.examples})`);
    if (entry.examples) timer = setTimeout(() => run(entry), REST_MILLISECONDS);
    else show(entry.item, []);
  });
  alarm.onclick = () => {
    panel.open = true;
    panel.firstElementChild.focus();
    panel.scrollIntoView({ block: "nearest" });
  };
}
