// Keeping the second half of a double click from doing anything.
//
// The first half may have spent a hint, or put another screen or a dialog under the pointer. A control
// that is meant to be clicked in quick succession says so with `data-repeats`, which names it.

/** A press so soon after a click, and so near it, belongs to that click. */
const MILLISECONDS = 500;
const PIXELS = 8;

/** @type {(event: Event) => HTMLElement | null} */
const controlOf = ({ target }) => (target instanceof Element ? target.closest("a, button") : null);

/** @param {Event} event */
function swallow(event) {
  event.stopPropagation();
  event.preventDefault();
}

export function guardDoubleClicks() {
  /** @type {{ x: number, y: number, timeStamp: number, repeats?: string } | undefined} */
  let last;

  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const control = controlOf(event);
    const repeats = control?.dataset.repeats;
    if (last && event.detail > 1 && !(repeats && repeats === last.repeats)) return swallow(event);
    const { x, y, timeStamp } = event;
    last = control && event.detail > 0 ? { x, y, timeStamp, repeats } : undefined;
  };

  /**
   * Boards and backdrops act on a press, which does not say whether it is a second one.
   * @param {MouseEvent} event
   */
  const onPress = (event) => {
    if (!last || controlOf(event) || event.timeStamp - last.timeStamp > MILLISECONDS) return;
    if (Math.hypot(event.x - last.x, event.y - last.y) <= PIXELS) swallow(event);
  };

  addEventListener("click", onClick, true);
  addEventListener("pointerdown", onPress, true);
  addEventListener("mousedown", onPress, true);
}
