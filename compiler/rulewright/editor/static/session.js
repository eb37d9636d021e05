// What the page knows, and the order in which it talks to the server.
// Events: "status", "overview", "entry", and "sent" or "unsent" for one edit.

import { call, Refused, Unreachable } from "./api.js";
import { chooseBetween, showUnsent } from "./conflicts.js";
import { alike } from "./dom.js";
import { Outbox } from "./outbox.js";

const OVERVIEW_DELAY = 250;

class Session extends EventTarget {
  status = null;
  overview = null;
  entry = null;
  isReachable = true;
  outbox = new Outbox();
  #turn = Promise.resolve();
  #overviewTimer = 0;

  on(name, listener) {
    this.addEventListener(name, (event) => listener(event.detail));
  }

  async start() {
    await this.#ask("overview");
    this.outbox.open(this.overview.path);
  }

  open(item) {
    return this.#inTurn(() => this.#load(item));
  }

  edit(item, path, value, was) {
    const waiting = this.outbox.find(item, path);
    this.outbox.put({ item, path, value, was: waiting ? waiting.was : was });
    this.#announce("status");
    return this.#inTurn(() => {});
  }

  /** A call that only reads, made once all that has been typed is in. */
  read(name, body) {
    return this.#inTurn(() => call(name, body));
  }

  /** A call that changes something, after which everything is shown afresh. */
  act(name, body = {}) {
    return this.#inTurn(async () => {
      const answer = await this.#ask(name, { revision: this.status.revision, ...body });
      await this.#reload(answer.item);
      return answer;
    });
  }

  /** Notices what another tab or program has changed. */
  poll() {
    return this.#inTurn(async () => {
      const { status } = await call("status");
      this.isReachable = true;
      if (status.revision === this.status.revision) this.#take({ status });
      else await this.#reload();
    });
  }

  #inTurn(task) {
    const result = this.#turn.then(() => this.#sendEdits()).then(task);
    this.#turn = result.catch((problem) => {
      this.isReachable &&= !(problem instanceof Unreachable);
      this.#announce("status");
    });
    return result;
  }

  async #sendEdits() {
    for (let edit; (edit = this.outbox.first);) {
      try {
        this.#acknowledge(edit, await call("set", edit));
      } catch (problem) {
        if (!(problem instanceof Refused)) throw problem;
        await this.#resolve(this.outbox.find(edit.item, edit.path), problem);
      }
    }
  }

  #acknowledge(edit, { entry, status }) {
    const now = entry.controls.find((control) => alike(control.path, edit.path))?.value ?? null;
    const latest = this.outbox.find(edit.item, edit.path);
    if (latest === edit) this.outbox.drop(edit);
    else this.outbox.put({ ...latest, was: now });
    this.#announce("sent", { ...edit, now });
    this.#take(alike(entry.item, this.entry?.item) ? { entry, status } : { status });
    clearTimeout(this.#overviewTimer);
    const refresh = () => this.#inTurn(() => this.#reloadList()).catch(() => {});
    this.#overviewTimer = setTimeout(refresh, OVERVIEW_DELAY);
  }

  async #resolve(edit, refusal) {
    const { theirs } = refusal.details;
    if (!refusal.isConflict) await showUnsent(edit, refusal.message);
    else if (await chooseBetween(edit, theirs)) return this.outbox.put({ ...edit, was: theirs });
    this.outbox.drop(edit);
    this.#announce("unsent", edit);
    await this.#reload();
  }

  async #reloadList() {
    const seen = this.status.revision;
    await this.#ask("overview");
    if (this.status.revision !== seen) await this.#load(this.entry?.item);
  }

  async #reload(item) {
    await this.#ask("overview");
    await this.#load(item ?? this.entry?.item);
  }

  /** In place of one that is gone comes the first of its section, or of all. */
  async #load(wanted) {
    const all = this.overview.groups.flatMap(({ section, items }) =>
      items.map(({ id }) => [section, id]),
    );
    const item =
      all.find((one) => alike(one, wanted)) ?? all.find((one) => one[0] === wanted?.[0]) ?? all[0];
    if (item) await this.#ask("entry", { item });
    else this.#take({ entry: null });
  }

  async #ask(name, body) {
    const answer = await call(name, body);
    this.#take(answer);
    return answer;
  }

  #take(answer) {
    const names = ["status", "overview", "entry"].filter((name) => name in answer);
    for (const name of names) this[name] = answer[name];
    for (const name of names) this.#announce(name);
  }

  #announce(name, detail = this[name]) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}

export const session = new Session();
