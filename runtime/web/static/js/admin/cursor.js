// A cursor points at one value in the file that is being edited.

/**
 * What the page tells the editor. The maps go from an id to a name.
 * @typedef {object} Setup
 * @property {"banner" | "gacha" | "set" | "shop" | "rewards"} kind
 * @property {string} title
 * @property {string | null} name The document's; null for a banner that is not saved yet.
 * @property {string | null} [copyOf]
 * @property {{version: string | null, value: any}} document
 * @property {any} shared What gacha.ron says.
 * @property {string[]} currencies
 * @property {{name: string, needs: string[], params_schema: any}[]} plugins At first, only those that the file uses.
 * @property {boolean} [hasAllPlugins]
 * @property {Record<string, string>} sets
 * @property {Record<string, string>} species
 * @property {Record<string, string>} banners
 * @property {Record<string, string>} rarities
 */

export class Cursor {
  /**
   * @param {string} path Unique in the form, so that focus can be found again.
   * @param {() => any} get
   * @param {(value: any) => void} set Undefined removes it.
   * @param {() => void} redraw Draws the form again, after a change to its shape.
   */
  constructor(path, get, set, redraw) {
    this.path = path;
    this.get = get;
    this.set = set;
    this.redraw = redraw;
  }

  /**
   * A key or an item of it. Groups are made when they are first written to, and go with their last key.
   * @param {string | number} key
   * @returns {Cursor}
   */
  at(key) {
    /** @param {any} value */
    const set = (value) => {
      if (typeof key === "number") {
        return this.set(this.items().toSpliced(key, 1, ...(value === undefined ? [] : [value])));
      }
      const group = { ...this.get(), [key]: value };
      if (value === undefined) delete group[key];
      const isListed = /\.\d+$/.test(this.path);
      this.set(Object.keys(group).length > 0 || isListed ? group : undefined);
    };
    return new Cursor(`${this.path}.${key}`, () => this.get()?.[key], set, this.redraw);
  }

  /**
   * Returns a cursor at the same value, which reads as `inherited` until it is written to.
   * @param {any} inherited
   */
  or(inherited) {
    return new Cursor(this.path, () => this.get() ?? inherited, this.set, this.redraw);
  }

  /** Returns a cursor at the same group, which stays when its last key goes. */
  kept() {
    return new Cursor(this.path, this.get, (value) => this.set(value ?? {}), this.redraw);
  }

  /** @returns {any[]} */
  items() {
    const list = this.get();
    return Array.isArray(list) ? list : [];
  }

  /** Returns a cursor for each of its items. */
  each() {
    return this.items().map((_, index) => this.at(index));
  }

  /** @param {any} value */
  reshape(value) {
    this.set(value);
    this.redraw();
  }

  /** @param {any} item */
  append(item) {
    this.reshape([...this.items(), item]);
  }
}
