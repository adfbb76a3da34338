/// The rules of an ice level: whatever is set going slides until something stops it.
library;

import 'game.dart';
import 'pack.dart';

/// An ice level being played. A piece that has fallen is gone from [cells].
class IceGame extends PieceGame<IceLevel, IcePiece> {
  IceGame(super.level);

  @override
  bool get isSolved =>
      level.goals.entries.every((goal) => cornerOf(goal.key) == goal.value) &&
      level.pieces.every(
        (piece) => piece.colour == null || !cells.containsKey(piece.id),
      );

  @override
  void play(Move move) {
    final letters = move.path.split('').toSet();
    if (letters.length != 1) throw BrokenRule('"${move.path}" is not one way');
    final slide = _Slide(this, move.piece, letters.single);
    if (slide.move != move) {
      throw BrokenRule('its path is "${slide.move.path}", not "${move.path}"');
    }
    cells
      ..clear()
      ..addAll(slide.cells);
  }

  /// The whole move that a swipe makes, to [play]: [way] is U, D, L or R, and
  /// [piece] is empty for a tilt. Throws [BrokenRule] if it is not allowed.
  Move swipe(String piece, String way) => _Slide(this, piece, way).move;
}

/// One move, worked out a cell at a time without changing the game.
class _Slide {
  _Slide(IceGame game, String id, String way)
    : level = game.level,
      cells = {...game.cells},
      step = stepOf(way) {
    final isTilt = level.motion == Motion.tilt;
    if (isTilt && id.isNotEmpty) throw BrokenRule('a tilt names no piece');
    going.addAll((isTilt ? cells.keys : [id]).map(game.pieceCalled));
    var steps = 0;
    for (_halt(); going.isNotEmpty; _halt()) {
      going.toList().forEach(_advance);
      steps++;
    }
    if (steps == 0) throw BrokenRule('nothing moves');
    move = (piece: id, path: isTilt ? way : way * steps);
  }

  final IceLevel level;
  final Map<String, Set<Cell>> cells;
  final Cell step;

  /// The pieces that have neither stopped nor fallen.
  final Set<IcePiece> going = {};
  late final Move move;

  /// Stops the pieces that cannot take a step, and those that lean on them.
  void _halt() {
    while (true) {
      final stopped = going.where(_isStopped).toList();
      if (stopped.isEmpty) return;
      going.removeAll(stopped);
    }
  }

  bool _isStopped(IcePiece piece) {
    final from = cells[piece.id]!;
    final ahead = _ahead(piece).where(level.contains).toSet();
    final resting = {...cells}
      ..removeWhere((id, _) => going.any((piece) => piece.id == id));
    if (!piece.axis.allows(step) ||
        from.any((cell) => level.hasWall(cell, step)) ||
        _straddlesWall(ahead) ||
        ahead.any(level.blockers.contains) ||
        resting.values.any((other) => other.any(ahead.contains))) {
      return true;
    }
    if (ahead.length == from.length) return false;
    if (level.edge == Edge.wall) return true;
    throw BrokenRule('nothing would stop ${piece.id}');
  }

  bool _straddlesWall(Set<Cell> covered) => covered.any(
    (cell) => Side.values.any(
      (side) =>
          level.hasWall(cell, side.outward) &&
          covered.contains(cell.plus(side.outward)),
    ),
  );

  Set<Cell> _ahead(IcePiece piece) => {
    for (final cell in cells[piece.id]!) cell.plus(step),
  };

  void _advance(IcePiece piece) {
    final moved = cells[piece.id] = _ahead(piece);
    final hole = moved.length == 1 ? level.holes[moved.single] : null;
    if (hole == null) return;
    if (hole != piece.colour || level.goals.containsKey(piece.id)) {
      throw BrokenRule('${piece.id} would fall into a $hole hole');
    }
    cells.remove(piece.id);
    going.remove(piece);
  }
}

/// Why the level's solution does not solve it in par moves, or null if it does.
String? faultOfIce(IceLevel level) => IceGame(
  level,
).faultOfSolution('a piece ends off its goal, or a coloured one remains');
