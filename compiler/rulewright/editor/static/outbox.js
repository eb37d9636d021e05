// What has been typed but not yet taken by the server. The browser keeps it through a reload.

export const keyOf = ({ item, path }) => JSON.stringify([...item, ...path]);

export class Outbox {
  isKept = true; // storage may be full or switched off, and the edits are then only sent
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

  get all() {
    return [...this.#edits.values()];
  }

  find(field) {
    return this.#edits.get(keyOf(field));
  }

  /** `was` is the value that the server had when the typing began. */
  put({ item, path, value, was }) {
    const edit = { item, path, value, was };
    this.#edits.set(keyOf(edit), edit);
    this.#stored((storage) => storage.setItem(this.#shelf + keyOf(edit), JSON.stringify(edit)));
  }

  /** Another tab may have left a text of its own for the same field, which stays. */
  drop(field) {
    const [name, own] = [this.#shelf + keyOf(field), JSON.stringify(this.find(field))];
    this.#edits.delete(keyOf(field));
    this.#stored((storage) => storage.getItem(name) === own && storage.removeItem(name));
  }

  #stored(use) {
    try {
      use(localStorage);
    } catch {
      this.isKept = false;
    }
  }
}
