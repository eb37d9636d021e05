// The open entry's name, the buttons that act on the whole of it, and its two tabs.

import { askName, toast } from "/shared/dialogs.js";
import { byId, capital, fill, rove } from "/shared/dom.js";
import { browse } from "./navigation.js";
import { session } from "./session.js";

const NAMING_HELP = {
  phrases: "Write it as a rule would say it, with {count} for a number: rest for {count} rounds",
  terms: "Rules can then use this name.",
  values: "Rules can then use this name in place of a number.",
};

export function showTab(name) {
  for (const one of ["form", "trial"]) {
    byId(one).hidden = one !== name;
    Object.assign(byId(`${one}-tab`), {
      ariaSelected: String(one === name),
      tabIndex: one === name ? 0 : -1,
    });
  }
}

export async function addEntry(section) {
  const { one } = session.overview.groups.find((group) => group.section === section);
  const question = { title: `Add ${one}`, help: NAMING_HELP[section], verb: "Add" };
  if (!(await askName(question, (name) => session.act("add", { section, name })))) return;
  showTab("form");
  browse(false);
  (byId("form").querySelector(".rule textarea") ?? byId("form").querySelector("input"))?.focus();
}

export function startHeading({ onTry }) {
  const naming = (call, title, value, verb) => {
    const { item } = session.entry;
    return askName({ title, value, verb }, (name) => session.act(call, { item, name }));
  };
  const sweeping = async (call, outcome) => {
    const { item, name } = session.entry;
    await session.act(call, { item });
    toast(`${name} ${outcome}. You can undo this.`);
    byId(session.entry ? "entry-name" : "notice").focus();
  };
  byId("rename").onclick = async () => {
    const { name } = session.entry;
    const answer = await naming("rename", `Rename ${name}`, name, "Rename");
    if (answer?.followers.length) toast(`Renamed in ${answer.followers.join(", ")} too.`);
  };
  byId("copy").onclick = () =>
    naming("copy", `Copy ${session.entry.name}`, `${session.entry.name} copy`, "Copy");
  byId("remove").onclick = () => sweeping("remove", "is removed");
  byId("revert").onclick = () => sweeping("revert", "is as it was");

  byId("outdated").onclick = () => {
    showTab("form");
    byId("form")
      .querySelector(".messages:has(.outdated-wording)")
      .scrollIntoView({ block: "nearest" });
    byId("form").querySelector(".field:has(.outdated-wording) textarea").focus();
  };

  byId("form-tab").onclick = () => showTab("form");
  byId("trial-tab").onclick = () => {
    showTab("trial");
    onTry();
  };
  rove(byId("tabs"), "button", ["ArrowLeft", "ArrowRight"], (tab) => tab.click());
  showTab("form");

  session.on("entry", (entry) => {
    byId("entry").hidden = !entry;
    if (!entry) return;
    const [isTable, isSettings] = [entry.item[0] === "tables", !entry.item[1]];
    fill(byId("entry-kind"), capital(entry.one));
    fill(byId("entry-name"), isTable ? capital(entry.name) : entry.name);
    byId("outdated").hidden = !entry.problems.some(({ code }) => code === "outdated-wording");
    byId("revert").hidden = !entry.revertible;
    byId("rename").hidden = isTable || isSettings || !(entry.card || entry.own);
    byId("copy").hidden = isTable || isSettings;
    byId("remove").hidden = isSettings;
    byId("tabs").hidden = !entry.card;
    if (!entry.card) showTab("form");
  });
}
