// The open entry's name, the buttons that act on the whole of it, and its two tabs.

import { askName, toast } from "./dialogs.js";
import { byId, capital, fill, rove } from "./dom.js";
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

export async function addEntry(section, one) {
  const question = { title: `Add ${one}`, help: NAMING_HELP[section], verb: "Add" };
  if (!(await askName(question, (name) => session.act("add", { section, name })))) return false;
  showTab("form");
  return true;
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
    byId("entry-name").focus();
  };
  byId("rename").onclick = () =>
    naming("rename", `Rename ${session.entry.name}`, session.entry.name, "Rename");
  byId("copy").onclick = () =>
    naming("copy", `Copy ${session.entry.name}`, `${session.entry.name} copy`, "Copy");
  byId("remove").onclick = () => sweeping("remove", "is removed");
  byId("revert").onclick = () => sweeping("revert", "is as it was");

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
    const isTable = entry.item[0] === "tables";
    fill(byId("entry-kind"), capital(entry.one));
    fill(byId("entry-name"), isTable ? capital(entry.name) : entry.name);
    byId("revert").hidden = !entry.revertible;
    byId("rename").hidden = isTable || !(entry.card || entry.own);
    byId("copy").hidden = isTable;
    byId("tabs").hidden = !entry.card;
    if (!entry.card) showTab("form");
  });
}
