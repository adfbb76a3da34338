/// The rules of a block level, and what levels of doors and of ice share with it.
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

/// A level of shaped pieces being played. Each kind adds its own rules.
abstract class PieceGame<L extends PieceLevel<P>, P extends ShapedPiece> {
  PieceGame(this.level)
    : cells = {for (final piece in level.pieces) piece.id: piece.cells};

  final L level;

  /// Where each piece is now, by its id.
  final Map<String, Set<Cell>> cells;

  bool get isSolved;

  /// Whether a [step] takes [piece] off the board, [from] these cells.
  bool leaves(P piece, Set<Cell> from, Cell step) => false;

  /// The piece with this [id]. Throws [BrokenRule] unless it is on the board.
  P pieceCalled(String id) => level.pieces.firstWhere(
    (piece) => piece.id == id && cells.containsKey(id),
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
    for (final (index, letter) in letters.indexed) {
      final step = stepOf(letter);
      if (!piece.axis.allows(step)) {
        throw BrokenRule('${piece.id} keeps to its ${piece.axis.name} axis');
      }
      if (leaves(piece, moved, step)) {
        if (index < letters.length - 1) {
          throw BrokenRule('${piece.id} has left before its path ends');
        }
        cells.remove(piece.id);
        return;
      }
      moved = {for (final (:x, :y) in moved) (x: x + step.x, y: y + step.y)};
      if (moved.map((cell) => obstacle(piece, cell)).nonNulls.firstOrNull
          case final found?) {
        throw BrokenRule('${piece.id} runs into $found');
      }
    }
    cells[piece.id] = moved;
  }

  /// What keeps [piece] off [cell], if anything does.
  String? obstacle(P piece, Cell cell) {
    if (!level.contains(cell)) return 'the edge';
    if (level.blockers.contains(cell)) return 'a blocker';
    for (final MapEntry(key: id, value: covered) in cells.entries) {
      if (id != piece.id && covered.contains(cell)) return 'piece $id';
    }
    return null;
  }

  /// Plays the level's solution. Says why that does not solve it in par moves, if it does not.
  String? faultOfSolution(String ifUnsolved) {
    if (level.par == null) return 'it has no par';
    for (final (index, move) in level.solution.indexed) {
      try {
        play(move);
      } on BrokenRule catch (broken) {
        return 'move ${index + 1}: ${broken.reason}';
      }
    }
    if (!isSolved) return ifUnsolved;
    final moves = level.solution.length;
    return moves == level.par ? null : '$moves moves, but par is ${level.par}';
  }
}

/// A block level being played.
class Game extends PieceGame<BlockLevel, Piece> {
  Game(super.level);

  @override
  bool get isSolved =>
      level.goals.entries.every((goal) => cornerOf(goal.key) == goal.value);

  @override
  String? obstacle(Piece piece, Cell cell) =>
      level.gates.contains(cell) && piece.type != PieceType.ruby
      ? 'a gate'
      : super.obstacle(piece, cell);
}

/// Why the level's solution does not solve it in par moves, or null if it does.
String? faultOfBlocks(BlockLevel level) =>
    Game(level).faultOfSolution('a piece ends off its goal');
