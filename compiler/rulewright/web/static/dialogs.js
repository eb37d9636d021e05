// Dialogs, and short notices.

import { button, byId, capital, el, fill, freshId, labelled, withCode } from "./dom.js";

const TOAST_MILLISECONDS = 6000;
let toastTimer = 0;

export function toast(message) {
  fill(byId("toast"), message && el("p", {}, message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(byId("toast")), TOAST_MILLISECONDS);
}

/**
 * `build(close)` gives the dialog's `body` and `buttons`, and what Enter does as `submit`.
 * The promise holds what `close` was given, or nothing after Escape.
 */
export function dialog(title, build, style = "") {
  return new Promise((resolve) => {
    const heading = el("h2", { id: freshId() }, title);
    const box = el(`dialog.${style}`, { "aria-labelledby": heading.id });
    const close = (outcome) => {
      box.close();
      box.remove();
      resolve(outcome);
    };
    const { body, buttons, submit } = build(close);
    const fault = el("p.fault", { role: "alert" });
    const onsubmit = async (event) => {
      event.preventDefault();
      if (box.ariaBusy === "true") return;
      fill(fault);
      box.ariaBusy = "true";
      const showFault = (problem) => fill(fault, withCode(capital(problem.message)));
      await Promise.resolve(submit?.()).catch(showFault);
      box.ariaBusy = "false";
    };
    const parts = [heading, el("div.body", {}, body, fault), el("div.buttons", {}, buttons)];
    box.append(el("form", { onsubmit }, parts));
    box.onclose = () => close();
    document.body.append(box);
    box.showModal();
  });
}

export const submitButton = (label) => el("button.primary", { type: "submit" }, label);
export const closeButton = (close, label = "Cancel") => button(label, () => close());

/** Stays open, showing why, for as long as `use` refuses the name. `choices` are suggested. */
export function askName({ title, label = "Name", value = "", help, choices, more, verb }, use) {
  const input = el("input", { value, required: true, autocomplete: "off", autofocus: true });
  const options = (choices ?? []).map((value) => el("option", { value }));
  const list = el("datalist", { id: freshId() }, options);
  if (options.length) input.setAttribute("list", list.id);
  const answered = dialog(title, (close) => ({
    body: [labelled(label, input), list, help && el("p.help", {}, help), more],
    buttons: [closeButton(close), submitButton(verb)],
    submit: async () => close(await use(input.value)),
  }));
  input.select();
  return answered;
}
