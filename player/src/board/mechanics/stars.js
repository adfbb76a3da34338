// Star pieces: only a door with a star takes one. Such a door takes the others of its colour too.

/** @import { Mechanic } from "./mechanic.js" */

import { having } from "../counts.js";
import { changingPiecesOrDoor, onlyOnColoured } from "../editing.js";

/** @type {Mechanic} */
export const starPieces = {
  isIn: ({ pieces, doors = [] }) => [...pieces, ...doors].some((it) => it.star),
  listedAs: "star_pieces",
  lesson: "A block with a star medal needs a door with one.",
  bars: (_, piece, door) => !!piece.star && !door.star && "it needs a door with a star",
  describe: (_, { star }) => !!star && "has a star",
  kit: {
    name: "Stars",
    add: {
      name: "Star",
      icon: "star",
      help: "Pick a coloured block or a door to give it a star.",
      reachesRim: true,
      use: changingPiecesOrDoor((it) => ({ ...it, star: true })),
    },
    take: {
      name: "No star",
      icon: "subtract",
      help: "Pick a block or a door to take its star away.",
      reachesRim: true,
      use: changingPiecesOrDoor((it) => having(it, { star: false })),
    },
  },
  refit: onlyOnColoured("star"),
  lacks({ pieces, doors = [] }) {
    const needed = pieces.flatMap((it) => (it.star ? [it.colour, ...(it.layers ?? [])] : []));
    const colour = needed.find((it) => !doors.some((door) => door.star && door.colour === it));
    return colour && `Give a ${colour} door a star.`;
  },
};
