// The Play dialog: who sits at the table. The game has the rules as they stand, saved or not.

import { addressOf, call } from "/shared/api.js";
import { closeButton, dialog, submitButton } from "/shared/dialogs.js";
import { button, el, labelled, select, ticked } from "/shared/dom.js";
import { session } from "./session.js";

const goToTable = () => location.assign(addressOf("table/"));

export async function showSeating() {
  await session.poll();
  const { counts, modules, unfinished } = await call("play/seats");
  const people = el("input", { value: "Ann", required: true, autocomplete: "off" });
  const seats = select(counts);
  const boxes = modules.map(({ usual }) => el("input", { type: "checkbox", checked: usual }));

  async function begin() {
    const names = people.value.split(",").map((name) => name.trim());
    await call("play/start", {
      people: names.filter(Boolean),
      seats: Number(seats.value),
      modules: modules.filter((_, at) => boxes[at].checked).map(({ id }) => id),
    });
    goToTable();
  }

  await dialog("Play", (close) => ({
    body: [
      el("div.fields", {}, labelled("People", people), labelled("Seats", seats)),
      el("p.help", {}, "Put commas between names. Bots take the other seats, and play at random."),
      modules.map(({ name }, at) => ticked(name, boxes[at])),
    ],
    buttons: [
      closeButton(close),
      unfinished && button("Back to the last game", goToTable),
      submitButton("Start"),
    ],
    submit: begin,
  }));
}
