// Which levels are selected. One of them is current: it has the keyboard, and is shown in full.

export class Selection {
  current = 1;
  /** @type {Set<number>} */
  #picked = new Set([1]);
  /** Whether each click adds a level or takes it away, as it does with Ctrl. */
  isPicking = false;

  /** Their numbers, rising. */
  get numbers() {
    return [...this.#picked].sort((a, b) => a - b);
  }

  get isSeveral() {
    return this.isPicking || this.#picked.size > 1;
  }

  /** @param {number[]} numbers At least one. */
  set(...numbers) {
    [this.current, this.#picked, this.isPicking] = [numbers[0], new Set(numbers), false];
  }

  /**
   * Makes a level current. While levels are being picked, those stay as they are.
   * @param {number} number
   */
  visit(number) {
    if (this.isPicking) this.current = number;
    else this.set(number);
  }

  /**
   * @param {number} number
   * @param {MouseEvent} event
   */
  click(number, { shiftKey, ctrlKey, metaKey }) {
    if (shiftKey) {
      const [low, high] = [this.current, number].sort((a, b) => a - b);
      for (let it = low; it <= high; it++) this.#picked.add(it);
    } else if (!ctrlKey && !metaKey && !this.isPicking) {
      this.set(number);
    } else if (!this.#picked.has(number)) {
      this.#picked.add(number);
    } else if (this.#picked.size > 1) {
      this.#picked.delete(number);
      if (!this.isPicking) number = this.numbers[0];
    }
    this.current = number;
  }

  /**
   * The levels that go when the one with this `number` is moved.
   * @param {number} number
   */
  carriedWith(number) {
    return this.#picked.has(number) ? this.numbers : [number];
  }
}
