// What has been typed but not yet taken by the server. The browser keeps it through a reload.

export const keyOf = (item, path) => JSON.stringify([...item, ...path]);

export class Outbox {
  #edits = new Map();
  #shelf = "";

  /** Takes up what was left unsent for this file. */
  open(file) {
    this.#shelf = `rulewright:${file}:`;
    this.#stored((storage) => {
      for (const name of Object.keys(storage).filter((name) => name.startsWith(this.#shelf))) {
        this.#edits.set(name.slice(this.#shelf.length), JSON.parse(storage.getItem(name)));
      }
    });
  }

  get first() {
    return this.#edits.values().next().value;
  }

  find(item, path) {
    return this.#edits.get(keyOf(item, path));
  }

  /** `was` is the value that the server had when the typing began. */
  put({ item, path, value, was }) {
    const key = keyOf(item, path);
    this.#edits.set(key, { item, path, value, was });
    this.#stored((storage) =>
      storage.setItem(this.#shelf + key, JSON.stringify(this.#edits.get(key))),
    );
  }

  drop({ item, path }) {
    this.#edits.delete(keyOf(item, path));
    this.#stored((storage) => storage.removeItem(this.#shelf + keyOf(item, path)));
  }

  #stored(use) {
    try {
      use(localStorage);
    } catch {
      // Storage may be full or switched off. The edits are still sent.
    }
  }
}
