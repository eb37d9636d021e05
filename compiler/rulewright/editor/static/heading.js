// The open entry's name, the buttons that act on the whole of it, and its two tabs.

import { askName, toast } from "/shared/dialogs.js";
import { byId, capital, fill, rove } from "/shared/dom.js";
import { session } from "./session.js";

const COPIED = ["phrases", "terms", "values"];

export function showTab(name) {
  for (const one of ["form", "trial"]) {
    byId(one).hidden = one !== name;
    Object.assign(byId(`${one}-tab`), {
      ariaSelected: String(one === name),
      tabIndex: one === name ? 0 : -1,
    });
  }
}

export function tellOfFollowers(answer) {
  if (answer?.followers.length) toast(`Renamed in ${answer.followers.join(", ")} too.`);
}

export function startHeading({ onTry }) {
  const naming = (call, title, value, verb) => {
    const { item } = session.entry;
    return askName({ title, value, verb }, (name) => session.act(call, { item, name }));
  };
  const sweeping = async (call, outcome) => {
    const { item, name } = session.entry;
    const withCards = call === "remove" && item[0] === "kinds" ? ", with its cards" : "";
    await session.act(call, { item });
    toast(`${name} ${outcome}${withCards}. You can undo this.`);
    byId(session.entry ? "entry-name" : "notice").focus();
  };
  byId("rename").onclick = async () => {
    const { name } = session.entry;
    tellOfFollowers(await naming("rename", `Rename ${name}`, name, "Rename"));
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
    const [[section], isSettings] = [entry.item, !entry.item[1]];
    const hasAName = entry.controls.some(({ path }) => String(path) === "name");
    fill(byId("entry-kind"), capital(entry.one));
    fill(byId("entry-name"), section === "tables" ? capital(entry.name) : entry.name);
    byId("outdated").hidden = !entry.problems.some(({ code }) => code === "outdated-wording");
    byId("revert").hidden = !entry.revertible;
    byId("rename").hidden = !entry.card && (isSettings || hasAName || !entry.own);
    byId("copy").hidden = !entry.card && !COPIED.includes(section);
    byId("remove").hidden = isSettings;
    byId("tabs").hidden = !entry.card;
    if (!entry.card) showTab("form");
  });
}
