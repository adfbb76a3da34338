// The buttons that act on the selected levels, and those that act on a world.

/** @import { Asking } from "./dialogs.js" */
/** @import { Change, Snapshot } from "./pack.js" */
/** @import { World } from "./worlds.js" */

import { button } from "../dom.js";
import * as dialogs from "./dialogs.js";
import { difficultyKeyOf } from "./level.js";
import { addressOf } from "./screens.js";
import { offerVariants } from "./variants.js";

/**
 * @param {Asking} asking
 * @param {() => void} selectMore
 */
export function forOneLevel(asking, selectMore) {
  const { level, number } = asking.place;
  const make = (/** @type {Change["action"]} */ action) => () =>
    asking.make({ action, levels: [number] });
  const open = (/** @type {(asking: Asking) => void} */ dialog) => () => dialog(asking);
  const leaveFor = (/** @type {string} */ address) => () => location.assign(address);
  const figure = difficultyKeyOf(level);
  const same = { title: `Make another level of the same ${figure}` };
  const fresh = { title: `Make a new level of the same ${figure}, and put it after this one` };
  const arrange = leaveFor(addressOf("arrange", number, level));
  return [
    button("Play", "play", leaveFor(`/play#1/${number}`)),
    button("Solution", "hint", leaveFor(addressOf("solution", number, level))),
    button("Replace", "restart", make("replace"), same),
    button(`Other ${figure}`, "solve", open(dialogs.askForDifficulty)),
    button("Add new", "add", make("add"), fresh),
    button("More like this", "layers", open(offerVariants)),
    ...(level.kind === "sudoku" ? [] : [button("Arrange", "block", arrange)]),
    button("Rename", "pencil", open(dialogs.askForName)),
    button("Date", "calendar", open(dialogs.askForDate)),
    button("Move", "move", open(dialogs.askForPlace)),
    button("Select more", "done", selectMore),
    button("Remove", "erase", make("remove")),
  ];
}

/**
 * @param {Asking} asking
 * @param {() => void} selectOne
 */
export function forSeveralLevels(asking, selectOne) {
  const { numbers: levels, make } = asking;
  const days = levels.map((number) => asking.place.snapshot.levels[number - 1].date);
  const swap = () => make({ action: "date", levels: [levels[0]], date: days[1] });
  const canSwap = days.length === 2 && days[0] && days[1];
  return [
    button("Replace", "restart", () => make({ action: "replace", levels })),
    button("Move", "move", () => dialogs.askForPlace(asking)),
    ...(canSwap ? [button("Swap dates", "calendar", swap)] : []),
    button("Remove", "erase", () => make({ action: "remove", levels })),
    button("Deselect", "close", selectOne),
  ];
}

/**
 * @param {World} world
 * @param {Snapshot} snapshot
 * @param {(change: Change) => unknown} make
 * @param {() => AbortSignal} shown Gives what tells a dialog that the screen is left.
 */
export function forWorld({ chapter, first, levels }, snapshot, make, shown) {
  const numbers = levels.map((_, index) => first + index);
  const order = button(
    "Order by plays",
    undefined,
    () => make({ action: "order", levels: numbers }),
    {
      title: "Put the levels in the order in which players’ effort rises",
    },
  );
  const byPlays = levels.filter((it) => it.plays).length > 1 ? [order] : [];
  if (chapter === undefined) return byPlays;
  /** @type {(verb: string, picture: "pencil" | "move" | "erase", act: () => unknown) => HTMLElement} */
  const small = (verb, picture, act) =>
    button(`${verb} ${chapter}`, picture, act, { class: "bare", title: `${verb} this world` });
  const asking = () => ({ chapter, snapshot, make, signal: shown() });
  const remove = () => make({ action: "remove_world", chapter });
  return [
    ...byPlays,
    small("Rename", "pencil", () => dialogs.askForWorldName(asking())),
    ...(snapshot.worlds.length > 1
      ? [small("Move", "move", () => dialogs.askForWorldPlace(asking()))]
      : []),
    ...(levels.length === 0 ? [small("Remove", "erase", remove)] : []),
  ];
}
