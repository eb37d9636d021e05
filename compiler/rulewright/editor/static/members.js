// The named things inside an entry: a table's rows, a kind's fields, a track's spaces.

import { askName } from "/shared/dialogs.js";
import { alike, button, byId, el } from "/shared/dom.js";
import { tellOfFollowers } from "./heading.js";
import { session } from "./session.js";

const ROOMY = ["effect", "field", "list", "words"]; // these get a box for each member

/** `head` is the field of the kind `members`, and its cells are among `fields`. */
export function drawMembers(head, fields) {
  const { item, control } = head;
  const { label, one, names, naming, choices, path: under } = control;
  const cellsOf = (row) =>
    fields.filter(({ control }) => control.row === row && alike(control.under, under));
  const then = () =>
    byId("form")
      .querySelector(`[data-key="Add ${CSS.escape(one)}"]`)
      ?.focus();

  function title(row) {
    const rename = () =>
      askName({ title: `Rename ${row}`, value: row, verb: "Rename" }, (name) =>
        session.act("rename", { item, under, row, name }),
      ).then(tellOfFollowers);
    const isRenamable = session.entry.own && ["fields", "rows", "kinds"].includes(under[0]);
    if (!isRenamable) return row;
    return el(
      "button.name",
      { onclick: rename, title: "Rename", "aria-label": `Rename ${row}` },
      row,
    );
  }

  function remover(row) {
    const onclick = () => session.act("remove", { item, under, row }).then(then);
    return el("button.quiet", { onclick, "aria-label": `Remove ${row}`, title: "Remove" }, "×");
  }

  function asTable() {
    const columns = ["Name", ...cellsOf(names[0]).map((field) => field.control.label)];
    const line = (row) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, title(row)),
        cellsOf(row).map((field) => field.inTable()),
        el("td", {}, remover(row)),
      );
    const heads = columns.map((column) => el("th", { scope: "col" }, column));
    return el(
      "div.scroller",
      {},
      el("table.grid", {}, el("tr", {}, heads, el("td")), names.map(line)),
    );
  }

  function stacked(row) {
    const cells = cellsOf(row).map((field) => field.inForm());
    return el(
      "div.member",
      {},
      el("h4", {}, title(row)),
      el("div.fields", {}, cells),
      remover(row),
    );
  }

  const add = () =>
    askName({ title: `Add ${one}`, help: naming, choices, verb: "Add" }, (name) =>
      session.act("add-row", { item, under, name }),
    ).then(then);
  const kinds = names.length ? cellsOf(names[0]).map(({ control }) => control.kind) : [];
  const isStacked = under[0] !== "rows" && kinds.some((kind) => ROOMY.includes(kind));
  return el(
    "div.field.wide.parts",
    { role: "group", "aria-label": label },
    el("h3", {}, label),
    head.help,
    names.length > 0 && (isStacked ? names.map(stacked) : asTable()),
    head.messages,
    button(`Add ${one}`, add),
  );
}
