/// The rules of a block level. For every other kind, the runtime has them: see runtime/dart.
library;

import 'dart:math';

import 'pack.dart';

const Map<String, Cell> _steps = {
  'U': (x: 0, y: -1),
  'D': (x: 0, y: 1),
  'L': (x: -1, y: 0),
  'R': (x: 1, y: 0),
};

class BrokenRule implements Exception {
  BrokenRule(this.reason);

  final String reason;
}

/// The step that a [letter] of a path stands for.
Cell stepOf(String letter) =>
    _steps[letter] ?? (throw BrokenRule('$letter is no way'));

/// A block level being played.
class Game {
  Game(this.level)
    : cells = {for (final piece in level.pieces) piece.id: piece.cells};

  final BlockLevel level;

  /// Where each piece is now, by its id.
  final Map<String, Set<Cell>> cells;

  bool get isSolved =>
      level.goals.entries.every((goal) => cornerOf(goal.key) == goal.value);

  /// The piece with this [id]. Throws [BrokenRule] if there is none.
  Piece pieceCalled(String id) => level.pieces.firstWhere(
    (piece) => piece.id == id,
    orElse: () => throw BrokenRule('there is no piece $id'),
  );

  /// The top-left corner of the bounding box of the piece with this [id].
  Cell cornerOf(String id) => (
    x: cells[id]!.map((cell) => cell.x).reduce(min),
    y: cells[id]!.map((cell) => cell.y).reduce(min),
  );

  /// Makes one move, or throws [BrokenRule] and changes nothing.
  void play(Move move) {
    final piece = pieceCalled(move.piece);
    final letters = move.path.split('');
    final isOneMove = switch (level.metric) {
      Metric.step => letters.length == 1,
      Metric.slide => letters.toSet().length == 1,
      Metric.drag => letters.isNotEmpty,
    };
    if (!isOneMove) {
      throw BrokenRule('"${move.path}" is not one ${level.metric.name}');
    }
    var moved = cells[piece.id]!;
    for (final letter in letters) {
      final step = stepOf(letter);
      if (!piece.axis.allows(step)) {
        throw BrokenRule('${piece.id} keeps to its ${piece.axis.name} axis');
      }
      moved = {for (final cell in moved) cell.plus(step)};
      if (moved.map((cell) => obstacle(piece, cell)).nonNulls.firstOrNull
          case final found?) {
        throw BrokenRule('${piece.id} runs into $found');
      }
    }
    cells[piece.id] = moved;
  }

  /// What keeps [piece] off [cell], if anything does.
  String? obstacle(Piece piece, Cell cell) {
    if (!level.contains(cell)) return 'the edge';
    if (level.blockers.contains(cell)) return 'a blocker';
    if (level.gates.contains(cell) && piece.type != PieceType.ruby) {
      return 'a gate';
    }
    for (final MapEntry(key: id, value: covered) in cells.entries) {
      if (id != piece.id && covered.contains(cell)) return 'piece $id';
    }
    return null;
  }

  /// Plays the level's solution. Says why that does not solve it in its par or length, if not.
  String? faultOfSolution() {
    final claimed = level.par ?? level.length;
    if (claimed == null) return 'it has no par';
    for (final (index, move) in level.solution.indexed) {
      try {
        play(move);
      } on BrokenRule catch (broken) {
        return 'move ${index + 1}: ${broken.reason}';
      }
    }
    if (!isSolved) return 'a piece ends off its goal';
    final moves = level.solution.length;
    return moves == claimed ? null : '$moves moves, but par is $claimed';
  }
}
