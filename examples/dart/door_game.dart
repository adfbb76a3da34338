/// The rules of a door level: pieces slide as blocks do, and a last step may take one out.
library;

import 'game.dart';
import 'pack.dart';

/// A door level being played. A piece that has left is gone from [cells].
class DoorGame extends PieceGame<DoorLevel, DoorPiece> {
  DoorGame(super.level);

  @override
  bool get isSolved => level.pieces.every(
    (piece) => piece.colour == null || !cells.containsKey(piece.id),
  );

  /// How many more pieces must leave before [piece] can move.
  int lockOf(DoorPiece piece) {
    final gone = level.pieces.length - cells.length;
    return piece.lockedUntil > gone ? piece.lockedUntil - gone : 0;
  }

  @override
  void play(Move move) {
    final lock = lockOf(pieceCalled(move.piece));
    if (lock > 0) throw BrokenRule('${move.piece} waits for $lock more');
    super.play(move);
  }

  @override
  bool leaves(DoorPiece piece, Set<Cell> from, Cell step) => level.doors.any(
    (door) =>
        door.colour == piece.colour &&
        door.side.outward == step &&
        from.any(door.cells.contains) &&
        from.every((cell) => _reaches(door, piece, cell)),
  );

  /// Whether [cell] lies within the door's length, with nothing between them.
  bool _reaches(Door door, DoorPiece piece, Cell cell) {
    final step = door.side.outward;
    while (obstacle(piece, cell) == null) {
      if (door.cells.contains(cell)) return true;
      cell = (x: cell.x + step.x, y: cell.y + step.y);
    }
    return false;
  }
}

/// Why the level's solution does not solve it in par moves, or null if it does.
String? faultOfDoors(DoorLevel level) =>
    DoorGame(level).faultOfSolution('a coloured piece remains');
