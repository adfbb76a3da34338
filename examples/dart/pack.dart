/// The types of pack.json. This file needs only dart:convert, so it drops into a Flutter app.
library;

import 'dart:convert';

typedef Json = Map<String, dynamic>;

/// `x` runs right and `y` down, from 0.
typedef Cell = ({int x, int y});

extension CellSum on Cell {
  Cell plus(Cell step) => (x: x + step.x, y: y + step.y);
}

/// The most moves that earn each number of stars.
typedef Stars = ({int three, int two, int one});

/// The most that a player may take before the level is lost. Either may be null.
typedef Limits = ({int? moves, int? seconds});

/// `path` has one of U, D, L and R for each cell travelled. A tilt has one letter, and an
/// empty `piece`.
typedef Move = ({String piece, String path});

/// `extra` is the game's own data, of any type.
typedef Chapter = ({String name, Object? extra});

/// A thing is open once `lockedUntil` pieces have left, while no piece has a key that it `needs`,
/// and while the character of its `cycle` at (exits modulo its length) is 1.
typedef Conditions = ({int lockedUntil, List<String> needs, String? cycle});

/// Until it is open, no piece under it moves, and none enters or leaves across its cells.
typedef Crate = ({Set<Cell> cells, Conditions conditions});

enum Metric { step, slide, drag }

enum PieceType { ruby, diamond, opal }

/// Flutter has an `Axis` of its own.
enum PieceAxis {
  both,
  horizontal,
  vertical;

  bool allows(Cell step) => this != (step.x == 0 ? horizontal : vertical);
}

/// Whether a move on ice sends one piece, or all.
enum Motion { single, tilt }

/// Whether the edge stops a piece on ice, or no move may depend on it.
enum Edge { wall, open, wrap }

enum Side {
  top((x: 0, y: -1)),
  right((x: 1, y: 0)),
  bottom((x: 0, y: 1)),
  left((x: -1, y: 0));

  const Side(this.outward);

  /// The step that leaves a cell by this side.
  final Cell outward;
}

class Pack {
  Pack.fromJson(Json json)
    : name = json['name'] as String?,
      chapters = _chapters(json['chapters']),
      levels = _objects(json['levels']).map(Level.fromJson).toList();

  factory Pack.parse(String text) {
    final json = jsonDecode(text) as Json;
    if (json['format'] != 1 && json['format'] != 2) {
      throw FormatException('unknown pack format ${json['format']}');
    }
    return Pack.fromJson(json);
  }

  final String? name;

  /// In playing order, as are the [levels].
  final List<Chapter> chapters;
  final List<Level> levels;

  Iterable<Level> levelsOf(Chapter chapter) =>
      levels.where((level) => level.chapter == chapter.name);

  /// The daily puzzle of [day]. For today's, pass `DateTime.now()`.
  Level? levelOn(DateTime day) {
    final date = day.toIso8601String().substring(0, 10);
    return levels.where((level) => level.date == date).firstOrNull;
  }
}

/// Beside a par, `length` and `at_least` are the game's own keys.
int? _withoutPar(Json json, String key) =>
    json['par'] == null && json[key] is int ? json[key] as int : null;

/// What levels of every kind have.
sealed class Level {
  Level._(Json json)
    : id = json['id'] as String,
      chapter = _text(json['chapter']),
      date = _text(json['date']),
      width = json['width'] as int? ?? 9,
      height = json['height'] as int? ?? 9,
      par = json['par'] as int?,
      length = _withoutPar(json, 'length'),
      atLeast = _withoutPar(json, 'at_least'),
      grade = json['grade'] as String?,
      stars = _stars(json['stars'] as Json?),
      limits = _limits(json['limits']),
      thumbnail = json['thumbnail'] as String?,
      mechanics = json['format'] == 2
          ? (json['mechanics'] as List? ?? []).cast<String>()
          : [];

  factory Level.fromJson(Json json) => switch (json['kind']) {
    'blocks' => BlockLevel.fromJson(json),
    'doors' => DoorLevel.fromJson(json),
    'ice' => IceLevel.fromJson(json),
    'tiles' => TileLevel.fromJson(json),
    'sudoku' => SudokuLevel.fromJson(json),
    final kind => throw FormatException('unknown kind of level $kind'),
  };

  final String id;

  /// The name of its [Chapter].
  final String? chapter;

  /// The day on which it is the daily puzzle, as in 2027-01-31.
  final String? date;

  /// A Sudoku states no size, since it is always 9 by 9.
  final int width;
  final int height;

  /// Null for a Sudoku and where the fewest moves are not proven.
  final int? par;

  /// In place of [par]: the moves of a solution that is not proven shortest.
  final int? length;

  /// Beside [length]: no solution has fewer moves.
  final int? atLeast;
  final String? grade;
  final Stars? stars;
  final Limits limits;

  /// A path from the pack's folder.
  final String? thumbnail;

  /// Its mechanics that pack format 1 lacks. A game must know each, or leave the level out.
  final List<String> mechanics;
}

/// What levels of blocks, of doors and of ice have.
sealed class PieceLevel<P extends ShapedPiece> extends Level {
  PieceLevel._(super.json, P Function(Json) readPiece)
    : metric = Metric.values.byName(json['metric'] as String? ?? 'slide'),
      blockers = _cells(json['blockers']),
      pieces = _objects(json['pieces']).map(readPiece).toList(),
      solution = _objects(json['solution']).map(_move).toList(),
      super._();

  /// An ice level states none, since each of its moves is one slide.
  final Metric metric;

  /// Cells that nothing may cover.
  final Set<Cell> blockers;
  final List<P> pieces;
  final List<Move> solution;

  bool contains(Cell cell) =>
      cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
}

class BlockLevel extends PieceLevel<Piece> {
  BlockLevel.fromJson(Json json)
    : gates = _cells(json['gates']),
      goals = _goals(json['goals']),
      super._(json, Piece.fromJson);

  /// Cells that only the ruby may cover.
  final Set<Cell> gates;

  /// Where the top-left corner of a piece's bounding box must end, by its id.
  final Map<String, Cell> goals;
}

class DoorLevel extends PieceLevel<DoorPiece> {
  /// In format 1, the keys of later mechanics are a game's own, and are passed over.
  DoorLevel.fromJson(Json json) : this._(json, json['format'] == 2);

  DoorLevel._(Json json, bool isLater)
    : doors = [
        for (final door in _objects(json['doors']))
          Door.fromJson(door, hasLock: isLater),
      ],
      paint = {
        for (final cell in _objects(isLater ? json['paint'] : null))
          _cell(cell): cell['colour'] as String,
      },
      crates = [
        for (final lid in _objects(isLater ? json['crates'] : null))
          (cells: _cells(lid['cells']), conditions: _conditions(lid)),
      ],
      detours = json['detours'] as int?,
      super._(json, (piece) => DoorPiece.fromJson(piece, isLater: isLater));

  final List<Door> doors;

  /// The colour of each painted cell, which only pieces of that colour may come to cover.
  final Map<Cell, String> paint;
  final List<Crate> crates;

  /// [par] or [length] less the coloured pieces and their layers. It sets the [grade].
  final int? detours;
}

class IceLevel extends PieceLevel<IcePiece> {
  /// In format 1, the keys of the floor are a game's own, and are passed over.
  IceLevel.fromJson(Json json) : this._(json, json['format'] == 2 ? json : {});

  IceLevel._(Json json, Json floor)
    : rough = {..._objects(floor['rough']).map(_cell)},
      arrows = {
        for (final arrow in _objects(floor['arrows']))
          _cell(arrow): arrow['way'] as String,
      },
      portals = {
        for (final portal in _objects(floor['portals']))
          _cell(portal): _cell({'x': portal['to_x'], 'y': portal['to_y']}),
      },
      coins = {..._objects(floor['coins']).map(_cell)},
      motion = Motion.values.byName(json['motion'] as String? ?? 'single'),
      edge = Edge.values.byName(json['edge'] as String? ?? 'wall'),
      walls = {
        for (final wall in _objects(json['walls']))
          (_cell(wall), Side.values.byName(wall['side'] as String)),
      },
      holes = {
        for (final hole in _objects(json['holes']))
          _cell(hole): hole['colour'] as String,
      },
      goals = _goals(json['goals']),
      super._(json, IcePiece.fromJson);

  final Motion motion;
  final Edge edge;

  /// Each lies along one side of a cell, and so between two.
  final Set<(Cell, Side)> walls;

  /// The colour of each hole.
  final Map<Cell, String> holes;

  /// The cells on which a piece stops.
  final Set<Cell> rough;

  /// The way that each arrow points: up, right, down or left.
  final Map<Cell, String> arrows;

  /// Where each portal leads.
  final Map<Cell, Cell> portals;
  final Set<Cell> coins;

  /// As [BlockLevel.goals].
  final Map<String, Cell> goals;
}

class TileLevel extends Level {
  TileLevel.fromJson(super.json)
    : tiles = (json['tiles'] as List).cast<int>(),
      _target = (json['target'] as List?)?.cast<int>(),
      moves = json['moves'] as String? ?? '',
      super._();

  /// Row by row, with 0 for the blank.
  final List<int> tiles;
  final List<int>? _target;

  /// How the tiles must end.
  late final List<int> target =
      _target ?? [for (var tile = 1; tile < tiles.length; tile++) tile, 0];

  /// For each move, the way that the tile goes: U, D, L or R.
  final String moves;
}

class SudokuLevel extends Level {
  SudokuLevel.fromJson(super.json)
    : givens = _digits(json['givens'] as String),
      answer = _digits(json['answer'] as String? ?? ''),
      super._();

  /// Row by row, with 0 for an empty cell.
  final List<int> givens;

  /// Row by row. It is empty unless the puzzle has just one.
  final List<int> answer;
}

/// Cells that move as one.
sealed class ShapedPiece {
  ShapedPiece._(Json json)
    : id = json['id'] as String,
      axis = PieceAxis.values.byName(json['axis'] as String? ?? 'both'),
      cells = _cells(json['cells']);

  final String id;
  final PieceAxis axis;

  /// Where it starts.
  final Set<Cell> cells;
}

class Piece extends ShapedPiece {
  Piece.fromJson(super.json)
    : type = PieceType.values.byName(json['type'] as String),
      super._();

  final PieceType type;
}

class DoorPiece extends ShapedPiece {
  DoorPiece.fromJson(Json json, {bool isLater = false})
    : this._(json, isLater ? json : {'locked_until': json['locked_until']});

  DoorPiece._(super.json, Json rules)
    : colour = json['colour'] as String?,
      conditions = _conditions(rules),
      key = rules['key'] as String?,
      layers = _names(rules['layers']),
      joined = rules['joined'] as String?,
      joinedUntil = rules['joined_until'] as int?,
      hiddenUntil = rules['hidden_until'] as int? ?? 0,
      hasStar = rules['star'] == true,
      leaveBy = rules['leave_by'] as int?,
      super._();

  /// That of the doors that let it out. Without one, it never leaves.
  final String? colour;

  /// It moves only while they hold.
  final Conditions conditions;

  /// While it is on the board, whatever needs this key is shut.
  final String? key;

  /// The colours under [colour], outermost first. A door takes off one at a time.
  final List<String> layers;

  /// The group that it moves with, until [joinedUntil] pieces have left.
  final String? joined;
  final int? joinedUntil;

  /// Before this many pieces have left, its colour is not shown and no door takes it.
  final int hiddenUntil;

  /// Whether only a door with a star takes it.
  final bool hasStar;

  /// If it has a bomb, it must be among the first so many to leave.
  final int? leaveBy;

  /// It cannot move before this many pieces have left.
  int get lockedUntil => conditions.lockedUntil;
}

class IcePiece extends ShapedPiece {
  IcePiece.fromJson(super.json) : colour = json['colour'] as String?, super._();

  /// That of the holes that take it. With one, it must fall in.
  final String? colour;
}

/// An opening along one [side] of [length] cells, which run right or down from [start].
class Door {
  /// In format 1, a door's conditions and its star are a game's own keys.
  Door.fromJson(Json json, {required bool hasLock})
    : colour = json['colour'] as String,
      start = _cell(json),
      side = Side.values.byName(json['side'] as String),
      length = json['length'] as int,
      conditions = _conditions(hasLock ? json : {}),
      hasStar = hasLock && json['star'] == true;

  final String colour;
  final Cell start;
  final Side side;
  final int length;

  /// It takes pieces only while they hold.
  final Conditions conditions;

  /// Whether it takes star pieces, as well as the others of its colour.
  final bool hasStar;

  /// It takes nothing before this many pieces have left.
  int get lockedUntil => conditions.lockedUntil;

  late final Set<Cell> cells = {
    for (var step = 0; step < length; step++)
      side.outward.x == 0
          ? (x: start.x + step, y: start.y)
          : (x: start.x, y: start.y + step),
  };
}

Iterable<Json> _objects(Object? list) => (list as List? ?? []).cast<Json>();

/// An older pack may hold a game's own data under `chapter`, `date` or `chapters`.
String? _text(Object? value) => value is String ? value : null;

List<Chapter> _chapters(Object? list) => [
  for (final json in list is List ? list : [])
    if (json case {'name': String name}) (name: name, extra: json['extra']),
];

List<String> _names(Object? list) => (list as List? ?? []).cast<String>();

Conditions _conditions(Json json) => (
  lockedUntil: json['locked_until'] as int? ?? 0,
  needs: _names(json['needs']),
  cycle: json['cycle'] as String?,
);

Cell _cell(Json json) => (x: json['x'] as int, y: json['y'] as int);

Set<Cell> _cells(Object? list) => _objects(list).map(_cell).toSet();

Map<String, Cell> _goals(Object? list) => {
  for (final goal in _objects(list)) goal['piece'] as String: _cell(goal),
};

List<int> _digits(String text) => [
  for (final mark in text.split('')) int.tryParse(mark) ?? 0,
];

Move _move(Json json) =>
    (piece: json['piece'] as String? ?? '', path: json['path'] as String);

Stars? _stars(Json? json) => switch (json) {
  {'three': int three, 'two': int two, 'one': int one} => (
    three: three,
    two: two,
    one: one,
  ),
  _ => null,
};

/// A `limits` of another form is the game's own.
Limits _limits(Object? json) {
  int? most(String key) =>
      json is Json && json[key] is int ? json[key] as int : null;
  return (moves: most('moves'), seconds: most('seconds'));
}
