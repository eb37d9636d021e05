// What the page knows, and the order in which it talks to the server.
// Events: "status", "overview", "entry", "held", and "sent" or "unsent" for one edit.

import { call, Refused, send, Unreachable } from "/shared/api.js";
import { toast } from "/shared/dialogs.js";
import { alike } from "/shared/dom.js";
import { keyOf, Outbox } from "./outbox.js";

const OVERVIEW_DELAY = 250;

class Session extends EventTarget {
  status = null;
  overview = null;
  entry = null;
  gone = null; // the entry that was open, if it is no longer there
  isReachable = true;
  outbox = new Outbox();
  #refusals = new Map(); // of edits that stay in the outbox until the user decides
  #turn = Promise.resolve();
  #overviewTimer = 0;

  on(name, listener) {
    this.addEventListener(name, (event) => listener(event.detail));
  }

  /** Each edit that waits for the user, with the server's refusal. */
  get held() {
    const pairs = this.outbox.all.map((edit) => [edit, this.#refusals.get(keyOf(edit))]);
    return pairs.filter(([, refusal]) => refusal);
  }

  group(section) {
    return this.overview.groups.find((one) => one.section === section);
  }

  /** As the list has it. */
  listed([section, id] = []) {
    return this.group(section)?.items.find((one) => one.id === id);
  }

  /** A button that is pressed meanwhile waits for it. */
  start() {
    return this.#inTurn(async () => {
      await this.#ask("overview");
      this.outbox.open(this.overview.path);
    });
  }

  open(item) {
    return this.#inTurn(() => this.#load(item));
  }

  edit(item, path, value, was) {
    const edit = { item, path, value, was };
    this.outbox.put({ ...edit, was: (this.outbox.find(edit) ?? edit).was });
    if (!this.#refusals.get(keyOf(edit))?.isConflict) this.#refusals.delete(keyOf(edit));
    this.#announce("held");
    this.#announce("status");
    return this.#inTurn(() => {});
  }

  /** Settles a held edit: "mine" or "theirs" in a conflict, and otherwise "retry" or "drop". */
  decide(held, choice) {
    return this.#inTurn(async () => {
      const [edit, refusal] = [this.outbox.find(held), this.#refusals.get(keyOf(held))];
      if (!edit || !refusal) return;
      try {
        const { theirs } = refusal.details;
        if (refusal.isConflict) await call("choose", { ...edit, theirs, keep: choice === "mine" });
        this.#refusals.delete(keyOf(edit));
        if (choice === "retry") await this.#sendEdits();
        else this.#release(edit);
      } catch (problem) {
        if (!(problem instanceof Refused)) throw problem;
        this.#refusals.set(keyOf(edit), problem);
      }
      this.#announce("held");
      await this.#reload();
    });
  }

  /** A call that only reads, made once all that has been typed is in. Typing need not wait. */
  async read(name, body) {
    await this.#inTurn(() => {});
    return call(name, body);
  }

  /** A call that changes something, after which everything is shown afresh. */
  act(name, body = {}, file = null) {
    return this.#inTurn(async () => {
      const answer = await this.#ask(name, { revision: this.status.revision, ...body }, file);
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
    const next = () => this.outbox.all.find((edit) => !this.#refusals.has(keyOf(edit)));
    for (let edit; (edit = next());) {
      try {
        this.#acknowledge(edit, await call("set", edit));
      } catch (problem) {
        if (!(problem instanceof Refused)) throw problem;
        this.#refusals.set(keyOf(edit), problem);
        this.#announce("held");
        await this.#reload();
      }
    }
  }

  #acknowledge(edit, { entry, status, declined }) {
    const now = entry.controls.find((control) => alike(control.path, edit.path))?.value ?? null;
    const latest = this.outbox.find(edit);
    if (latest === edit) this.outbox.drop(edit);
    else this.outbox.put({ ...latest, was: now });
    this.#announce(declined ? "unsent" : "sent", { ...edit, now });
    if (declined) toast(declined);
    this.#take(alike(entry.item, this.entry?.item) ? { entry, status } : { status });
    clearTimeout(this.#overviewTimer);
    const refresh = () => this.#inTurn(() => this.#reloadList()).catch(() => {});
    this.#overviewTimer = setTimeout(refresh, OVERVIEW_DELAY);
  }

  /** What has been typed since the choice was made is not a part of it, and stays. */
  #release(edit) {
    if (this.outbox.find(edit) === edit) this.outbox.drop(edit);
    this.#announce("unsent", edit);
  }

  async #reloadList() {
    const seen = this.status.revision;
    await this.#ask("overview");
    if (this.status.revision !== seen) await this.#load();
  }

  async #reload(item) {
    await this.#ask("overview");
    await this.#load(item);
  }

  /** No other entry takes the place of one that goes, since a click may be on its way to it. */
  async #load(wanted) {
    const last = this.entry ?? this.gone;
    const { section, items } = this.overview.groups.find((group) => group.items.length) ?? {};
    const fallback = last ? last.item : items && [section, items[0].id];
    const item = [wanted ?? undefined, fallback].find((one) => this.listed(one));
    this.gone = item ? null : last;
    if (item) await this.#ask("entry", { item });
    else this.#take({ entry: null });
  }

  async #ask(name, body, file = null) {
    const answer = await (file ? send(name, file, body) : call(name, body));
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
