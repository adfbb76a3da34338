/// slidegen in Dart, for Flutter. It needs only the native library, and no package.
/// It cannot run on the web, which has no `dart:ffi`.
library;

import 'dart:async';
import 'dart:convert';
import 'dart:ffi';
import 'dart:io';
import 'dart:isolate';

/// A level or a pack, with the keys of pack.json. [Level] and [Pack] give them types.
typedef Json = Map<String, dynamic>;

/// Counts and cycles in a position are of the exits from now on.
extension type Position(Json json) {
  bool get won => json['won'] as bool;
  int get count => json['count'] as int;
  List<Piece> get pieces => _objects(json['pieces'], Piece.new);
  List<Door> get doors => _objects(json['doors'], Door.new);
  List<Crate> get crates => _objects(json['crates'], Crate.new);

  /// The coins that have not been taken.
  List<Cell> get coins => _objects(json['coins'], _cell);
  List<int> get tiles => _list(json['tiles']);
  String? get grid => json['grid'] as String?;
  List<Move> get legal => _objects(json['legal'], Move.new);

  /// What [playOn] and [hint] go on from, and a game can save.
  String get state => json['state'] as String;
  int? get stars => json['stars'] as int?;
  int? get movesLeft => json['moves_left'] as int?;
  List<Reach> get reach => _objects(json['reach'], Reach.new);
  List<Notice> get events => _objects(json['events'], Notice.new);
  List<Notice> get shut => _objects(json['shut'], Notice.new);
}

/// Where a piece can be dragged, and from where it can go into a door.
extension type Reach(Json json) {
  String get piece => json['piece'] as String;
  List<Place> get places => _objects(json['places'], Place.new);
  List<Place> get exits => _objects(json['exits'], Place.new);
}

/// Where a piece's top-left corner comes by a path.
extension type Place(Json json) {
  Cell get corner => _cell(json);
  String get path => json['path'] as String;
  bool get layer => json['layer'] == true;
}

/// An event, or a thing that is shut. Doors and crates go by index.
extension type Notice(Json json) {
  String? get event => json['event'] as String?;
  String? get piece => json['piece'] as String?;
  int? get door => json['door'] as int?;
  int? get crate => json['crate'] as int?;
  Cell? get coin => event == 'coin' ? _cell(json) : null;
  int? get exits => json['exits'] as int?;
  List<String> get needs => _list(json['needs']);
}

enum Status { solved, unsolvable, limit }

/// It has moves if it is [Status.solved], and else a reason.
extension type Hint(Json json) {
  Status get status => Status.values.byName(json['status'] as String);
  List<Move> get moves => _objects(json['moves'], Move.new);
  int? get toGo => json['to_go'] as int?;
  bool get isShortest => json['shortest'] == true;
  String? get reason => json['reason'] as String?;

  /// In a dead end, the fewest moves to take back.
  int? get undo => json['undo'] as int?;
}

/// It has a level, or else a reason.
extension type NewLevel(Json json) {
  Level? get level => _object(json['level'], Level.new);
  String? get reason => json['reason'] as String?;

  /// The generator's version. Another gives other levels from the same seed.
  int get generator => json['generator'] as int;
}

class SlidegenException implements Exception {
  SlidegenException(this.message);

  final String message;

  @override
  String toString() => 'slidegen: $message';
}

/// The level after some moves, which must be legal.
Position play(Json level, [List<Move> moves = const []]) =>
    Position(call({'call': 'play', 'level': level, 'moves': moves}));

/// Goes on from the [state] of an earlier position, or from the start, and tells each piece's reach.
/// [remove] and [unlock] are boosters for a piece.
Position playOn(
  Json level,
  String? state, {
  List<Move> moves = const [],
  bool gestures = false,
  String? remove,
  String? unlock,
}) => Position(
  call({
    'call': 'play',
    'level': level,
    'state': state,
    'moves': moves,
    'reach': true,
    'gestures': gestures,
    'remove': remove,
    'unlock': unlock,
  }),
);

/// The best way on after some moves from any [state], searching at most so many positions.
Future<Hint> hint(
  Json level,
  List<Move> after, {
  String? state,
  int? maxStates,
  Future<void>? cancel,
}) async => Hint(
  await callAside({
    'call': 'hint',
    'level': level,
    'after': after,
    'state': state,
    'max_states': maxStates,
  }, cancel: cancel),
);

/// One level of a preset, whose id is not one to [avoid]. It throws as [generate] does.
Future<NewLevel> newLevel(
  String preset,
  String seed, {
  String? grade,
  String? size,
  String? recipe,
  Iterable<String> avoid = const [],
  int? generator,
  int? maxMemory,
  Future<void>? cancel,
}) async => NewLevel(
  await callAside({
    'call': 'new_level',
    'preset': preset,
    'seed': seed,
    'grade': grade,
    'size': size,
    'recipe': recipe,
    'avoid': [...avoid],
    'generator': generator,
    'max_memory': maxMemory,
  }, cancel: cancel),
);

/// The levels of a recipe in TOML. It throws if the runtime has another [generator] version, or if
/// it would take more bytes than [maxMemory].
Future<List<Json>> generate(
  String recipe,
  String seed, {
  int? generator,
  int? maxMemory,
  Future<void>? cancel,
}) async {
  final pack = await callAside({
    'call': 'generate',
    'recipe': recipe,
    'seed': seed,
    'generator': generator,
    'max_memory': maxMemory,
  }, cancel: cancel);
  return _list(pack['levels']);
}

/// Answers any request on another isolate. When [cancel] completes, it ends with what it has.
Future<Json> callAside(Json request, {Future<void>? cancel}) {
  final ticket = '${Isolate.current.hashCode} ${_tickets++}';
  final answer = _run({...request, 'ticket': ticket});
  var isOver = false;
  cancel?.then((_) async {
    // Only a call that has begun can be cancelled, so this goes on until it has ended.
    while (!isOver) {
      call({'call': 'cancel', 'ticket': ticket});
      await Future<void>.delayed(const Duration(milliseconds: 10));
    }
  });
  return answer.whenComplete(() => isOver = true);
}

/// Answers any request at once. One that is wrong throws a [SlidegenException].
Json call(Json request) {
  final bytes = [...utf8.encode(jsonEncode(request)), 0];
  final asked = _malloc(bytes.length);
  if (asked == nullptr) throw SlidegenException('out of memory');
  asked.asTypedList(bytes.length).setAll(0, bytes);
  final text = _call(asked);
  _free(asked);
  var length = 0;
  while (text[length] != 0) {
    length++;
  }
  final answer = jsonDecode(utf8.decode(text.asTypedList(length))) as Json;
  _freeAnswer(text);
  return answer.containsKey('error') ? throw SlidegenException(answer['error'] as String) : answer;
}

// A closure of its own, so that nothing else is sent to the isolate.
Future<Json> _run(Json request) => Isolate.run(() => call(request));

// A value of another type counts as missing, since the key is then the game's own.
T? _optional<T>(Object? value) => value is T ? value : null;

T? _object<T>(Object? value, T Function(Json) make) => value is Json ? make(value) : null;

List<T> _list<T>(Object? value) => [if (value is List) ...value.whereType<T>()];

List<T> _objects<T>(Object? value, T Function(Json) make) => [..._list<Json>(value).map(make)];

var _tickets = 0;

typedef _Text = Pointer<Uint8>;

/// On iOS the static library is linked into the app.
final _library = Platform.isIOS
    ? DynamicLibrary.process()
    : DynamicLibrary.open(switch (Platform.operatingSystem) {
        'windows' => 'slidegen_runtime.dll',
        'macos' => 'libslidegen_runtime.dylib',
        _ => 'libslidegen_runtime.so',
      });
final _call = _library.lookupFunction<_Text Function(_Text), _Text Function(_Text)>(
  'slidegen_call',
);
final _freeAnswer = _library.lookupFunction<Void Function(_Text), void Function(_Text)>(
  'slidegen_free',
);

final _system = Platform.isWindows ? DynamicLibrary.open('ucrtbase.dll') : DynamicLibrary.process();
final _malloc = _system.lookupFunction<_Text Function(Size), _Text Function(int)>('malloc');
final _free = _system.lookupFunction<Void Function(_Text), void Function(_Text)>('free');

// The rest is written from docs/pack.schema.json by `node runtime/js/types/write.js`.
// dart format off

/// An arrow.
extension type Arrow(Json json) {
  /// The way that a piece goes on.
  String get way => json['way'] as String;
  /// The column of its cell, from 0 at the left.
  int get x => json['x'] as int;
  /// The row of its cell, from 0 at the top.
  int get y => json['y'] as int;
}

/// A level. Its `kind` tells which keys it has.
extension type Level(Json json) implements Json {
  /// The filled grid, row by row.
  String? get answer => _optional(json['answer']);
  /// Cells that turn a sliding piece, if it has one cell and no axis.
  List<Arrow> get arrows => _objects(json['arrows'], Arrow.new);
  /// Beside `length`: no solution has fewer moves.
  int? get atLeast => _optional(json['at_least']);
  /// Cells that nothing may cover.
  List<Cell> get blockers => _objects(json['blockers'], _cell);
  /// The name of its chapter.
  String? get chapter => _optional(json['chapter']);
  /// Up to 32 cells, each of which a piece with a goal must come to cover.
  List<Cell> get coins => _objects(json['coins'], _cell);
  /// Lids over some cells. Until one is open, no piece under it moves, and none enters or leaves across it.
  List<Crate> get crates => _objects(json['crates'], Crate.new);
  /// The day on which it is the daily puzzle.
  String? get date => _optional(json['date']);
  /// The moves of its solution by which no piece leaves or loses a layer.
  int? get detours => _optional(json['detours']);
  /// The ways out. Each lies along one side of a run of cells, and beyond it is the edge or a blocker.
  List<Door> get doors => _objects(json['doors'], Door.new);
  /// Whether the edge stops a piece (wall), no move may depend on it (open), or a piece comes back in on the other side (wrap, which needs format 2).
  String? get edge => _optional(json['edge']);
  /// The side of the frame that is drawn open beside the ruby's goal. It changes no rule.
  String? get exit => _optional(json['exit']);
  /// The game's own data, of any type.
  Object? get extra => json['extra'];
  /// 2 if it has `mechanics`.
  int? get format => _optional(json['format']);
  /// Cells that only the ruby may cover.
  List<Cell> get gates => _objects(json['gates'], _cell);
  /// The cells, row by row, with a full stop for an empty one.
  String? get givens => _optional(json['givens']);
  /// Where the top-left corner of a piece's bounding box must end. A piece has at most one, and a ruby must.
  List<Goal> get goals => _objects(json['goals'], Goal.new);
  /// How hard it is.
  String? get grade => _optional(json['grade']);
  /// The number of rows.
  int? get height => _optional(json['height']);
  /// Cells that take one-cell pieces of their colour. No other one-cell piece may enter.
  List<Hole> get holes => _objects(json['holes'], Hole.new);
  /// What a game keys saves on. Where it is left out, it is a hash of the puzzle.
  String? get id => _optional(json['id']);
  /// The kind of puzzle.
  String get kind => json['kind'] as String;
  /// In place of `par`: the moves of its solution, which are not proven the fewest.
  int? get length => _optional(json['length']);
  /// What a player may take.
  Limits? get limits => _object(json['limits'], Limits.new);
  /// Those of its mechanics that format 1 lacks.
  List<String> get mechanics => _list(json['mechanics']);
  /// How far one move takes a piece: one cell (step), straight on (slide) or by any path (drag).
  String? get metric => _optional(json['metric']);
  /// Whether a move sends one piece (single) or all of them (tilt).
  String? get motion => _optional(json['motion']);
  /// A solution: for each move, the way that the tile goes.
  String? get moves => _optional(json['moves']);
  /// A name for people.
  String? get name => _optional(json['name']);
  /// Those of the blockers that are drawn as lying outside the board. It changes no rule.
  List<Cell> get outside => _objects(json['outside'], _cell);
  /// Cells that only pieces of one colour may come to cover, or leave across.
  List<Paint> get paint => _objects(json['paint'], Paint.new);
  /// The fewest moves that solve it.
  int? get par => _optional(json['par']);
  /// The pieces where they start. Each is some cells that move as one.
  List<Piece> get pieces => _objects(json['pieces'], Piece.new);
  /// What a designer has set, and so does not follow from its par. A game can ignore it.
  List<String> get pinned => _list(json['pinned']);
  /// Cells that put a piece of one cell on another, where it stops. Each leads one way.
  List<Portal> get portals => _objects(json['portals'], Portal.new);
  /// Cells on which a piece stops, as soon as it comes to cover one.
  List<Cell> get rough => _objects(json['rough'], _cell);
  /// A solution in `par` moves, or else in `length`.
  List<Move> get solution => _objects(json['solution'], Move.new);
  /// What earns stars.
  Stars? get stars => _object(json['stars'], Stars.new);
  /// How the tiles must end, if not as 1, 2, ... with the blank last.
  List<int> get target => _list(json['target']);
  /// The path of its picture, from the folder of this file.
  String? get thumbnail => _optional(json['thumbnail']);
  /// The tiles, row by row, with 0 for the blank.
  List<int> get tiles => _list(json['tiles']);
  /// Walls between cells, which no piece crosses or straddles.
  List<Wall> get walls => _objects(json['walls'], Wall.new);
  /// The number of columns.
  int? get width => _optional(json['width']);
}

/// A square of the board.
typedef Cell = ({int x, int y});
Cell _cell(Json json) => (x: json['x'] as int, y: json['y'] as int);

/// A named part of the pack, such as a world.
extension type Chapter(Json json) {
  /// The game's own data, of any type.
  Object? get extra => json['extra'];
  /// What its levels give as their `chapter`.
  String get name => json['name'] as String;
}

/// A crate.
extension type Crate(Json json) {
  /// The cells that it covers.
  List<Cell> get cells => _objects(json['cells'], _cell);
  /// It is shut before this many pieces have left.
  int? get lockedUntil => _optional(json['locked_until']);
  /// It is shut while a piece with any of these keys is on the board.
  List<String> get needs => _list(json['needs']);
}

/// A door.
extension type Door(Json json) {
  /// The colour of the pieces that it lets out.
  String get colour => json['colour'] as String;
  /// It is open only while the character at (exits modulo the length) is 1.
  String? get cycle => _optional(json['cycle']);
  /// The number of its cells, which run right or down from the first.
  int get length => json['length'] as int;
  /// It takes nothing before this many pieces have left.
  int? get lockedUntil => _optional(json['locked_until']);
  /// It takes nothing while a piece with any of these keys is on the board.
  List<String> get needs => _list(json['needs']);
  /// The side of its cells along which it lies.
  String get side => json['side'] as String;
  /// Whether it takes star pieces, as well as the others of its colour.
  bool get star => json['star'] == true;
  /// The column of its first cell, from 0 at the left.
  int get x => json['x'] as int;
  /// The row of its first cell, from 0 at the top.
  int get y => json['y'] as int;
}

/// A piece of a block, door or ice level.
extension type Piece(Json json) {
  /// The ways that it may slide.
  String? get axis => _optional(json['axis']);
  /// The cells that it covers at the start.
  List<Cell> get cells => _objects(json['cells'], _cell);
  /// The colour of the doors or holes that take it. With one it must leave, and without one it never does.
  String? get colour => _optional(json['colour']);
  /// It can move only while the character at (exits modulo the length) is 1.
  String? get cycle => _optional(json['cycle']);
  /// Before this many pieces have left, its colour is not shown and no door takes it.
  int? get hiddenUntil => _optional(json['hidden_until']);
  /// What goals and moves call it. No other piece of the level has the same.
  String get id => json['id'] as String;
  /// The name of its group. Pieces of one group move as one, and leave one at a time.
  String? get joined => _optional(json['joined']);
  /// It is free of its group once this many pieces have left.
  int? get joinedUntil => _optional(json['joined_until']);
  /// While it is on the board, whatever needs this key is shut.
  String? get key => _optional(json['key']);
  /// The colours under its `colour`, outermost first. The step that would take it out takes off its outer colour instead, and ends the move.
  List<String> get layers => _list(json['layers']);
  /// It has a bomb, and must be among the first this many pieces to leave.
  int? get leaveBy => _optional(json['leave_by']);
  /// It cannot move before this many pieces have left.
  int? get lockedUntil => _optional(json['locked_until']);
  /// It cannot move while a piece with any of these keys is on the board.
  List<String> get needs => _list(json['needs']);
  /// Whether only a door with a star takes it.
  bool get star => json['star'] == true;
  /// Exactly one piece is the ruby. A diamond's cells are all connected, and an opal's are not.
  String? get type => _optional(json['type']);
}

/// Where a piece must end.
extension type Goal(Json json) {
  /// The id of the piece.
  String get piece => json['piece'] as String;
  /// The column of its top-left corner, from 0 at the left.
  int get x => json['x'] as int;
  /// The row of its top-left corner, from 0 at the top.
  int get y => json['y'] as int;
}

/// A hole.
extension type Hole(Json json) {
  /// The colour of the pieces that it takes.
  String get colour => json['colour'] as String;
  /// The column of its cell, from 0 at the left.
  int get x => json['x'] as int;
  /// The row of its cell, from 0 at the top.
  int get y => json['y'] as int;
}

/// The most that a player may take before the level is lost.
extension type Limits(Json json) {
  /// The most moves.
  int? get moves => _optional(json['moves']);
  /// The most seconds.
  int? get seconds => _optional(json['seconds']);
}

/// A piece and its path, a tilt's path alone, or a Sudoku's cell and digit.
extension type Move(Json json) {
  /// A Sudoku's cell, from 0 to 80.
  int? get cell => _optional(json['cell']);
  /// The digit for that cell, or 0 to rub one out.
  int? get digit => _optional(json['digit']);
  /// One of U, D, L and R for each cell travelled. A tilt has one.
  String? get path => _optional(json['path']);
  /// The id of the piece. A tilt has none.
  String? get piece => _optional(json['piece']);
}

/// Levels in playing order.
extension type Pack(Json json) {
  /// The parts that its levels name, in playing order.
  List<Chapter> get chapters => _objects(json['chapters'], Chapter.new);
  /// The game's own data, of any type.
  Object? get extra => json['extra'];
  /// The highest pack format among its levels.
  int get format => json['format'] as int;
  /// Whether it has fewer levels than its recipe asks for.
  bool get incomplete => json['incomplete'] == true;
  /// The levels, in playing order.
  List<Level> get levels => _objects(json['levels'], Level.new);
  /// A name for people.
  String? get name => _optional(json['name']);
  /// The generator's record of how it made the pack. A game can ignore it.
  Recipe? get recipe => _object(json['recipe'], Recipe.new);
}

/// A painted cell.
extension type Paint(Json json) {
  /// The colour of the pieces that may cross it.
  String get colour => json['colour'] as String;
  /// The column of its cell, from 0 at the left.
  int get x => json['x'] as int;
  /// The row of its cell, from 0 at the top.
  int get y => json['y'] as int;
}

/// A portal.
extension type Portal(Json json) {
  /// The column of the cell that it leads to.
  int get toX => json['to_x'] as int;
  /// The row of that cell.
  int get toY => json['to_y'] as int;
  /// The column of its cell, from 0 at the left.
  int get x => json['x'] as int;
  /// The row of its cell, from 0 at the top.
  int get y => json['y'] as int;
}

/// The most moves that earn each number of stars.
extension type Stars(Json json) {
  /// The most moves for one star.
  int get one => json['one'] as int;
  /// The most moves for three stars.
  int get three => json['three'] as int;
  /// The most moves for two stars.
  int get two => json['two'] as int;
}

/// A wall.
extension type Wall(Json json) {
  /// The side of the cell along which it lies.
  String get side => json['side'] as String;
  /// The column of a cell that it lies along, from 0 at the left.
  int get x => json['x'] as int;
  /// The row of a cell that it lies along, from 0 at the top.
  int get y => json['y'] as int;
}

/// How a pack was made.
extension type Recipe(Json json) {
  List<Batch> get batches => _objects(json['batches'], Batch.new);
  String? get seed => _optional(json['seed']);
}

/// The levels that one run made.
extension type Batch(Json json) {
  /// The generator's version.
  int get generator => json['generator'] as int;
}
