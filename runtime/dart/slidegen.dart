/// slidegen in Dart, for Flutter. It needs only the native library, and no package.
library;

import 'dart:async';
import 'dart:convert';
import 'dart:ffi';
import 'dart:io';
import 'dart:isolate';

/// A level or a pack, with the keys of pack.json.
typedef Json = Map<String, dynamic>;

/// A piece and its path, a tilt's path alone, or a Sudoku's cell and digit.
extension type Move(Json json) {
  String? get piece => json['piece'] as String?;
  String? get path => json['path'] as String?;
  int? get cell => json['cell'] as int?;
  int? get digit => json['digit'] as int?;
}

/// What a piece, a door or a crate still waits for. Counts and cycles are of the exits from now on.
extension type Conditions(Json json) {
  int get lockedUntil => json['locked_until'] as int? ?? 0;
  List<String> get needs => _names(json['needs']);

  /// It is open on each 1, and the first character is the present.
  String? get cycle => json['cycle'] as String?;
}

extension type Piece(Json json) {
  Conditions get conditions => Conditions(json);
  String get id => json['id'] as String;
  List<({int x, int y})> get cells => _cells(json['cells']);
  String? get colour => json['colour'] as String?;

  /// The colours under [colour], outermost first.
  List<String> get layers => _names(json['layers']);
  String? get key => json['key'] as String?;

  /// The name of the group that it moves with.
  String? get joined => json['joined'] as String?;
  int? get joinedUntil => json['joined_until'] as int?;
  int get hiddenUntil => json['hidden_until'] as int? ?? 0;
  bool get hasStar => json['star'] == true;

  /// If it has a bomb, it must be among so many next exits.
  int? get leaveBy => json['leave_by'] as int?;
}

extension type Position(Json json) {
  bool get won => json['won'] as bool;
  int get count => json['count'] as int;
  List<Piece> get pieces => [..._objects(json['pieces']).map(Piece.new)];

  /// Those of each of the level's doors, in its order.
  List<Conditions> get doors => [..._objects(json['doors']).map(Conditions.new)];

  /// Those of each of its crates.
  List<Conditions> get crates => [..._objects(json['crates']).map(Conditions.new)];

  /// The coins that have not been taken.
  List<({int x, int y})> get coins => _cells(json['coins']);
  List<Move> get legal => [..._objects(json['legal']).map(Move.new)];
}

/// How many moves a level takes, as in `MoveCounts(level).par`.
extension type MoveCounts(Json json) {
  int? get par => json['par'] as int?;

  /// In place of [par]: the moves of a solution that is not proven shortest.
  int? get length => _withoutPar('length');

  /// Beside [length]: no solution has fewer moves.
  int? get atLeast => _withoutPar('at_least');

  /// Beside a par, a key of either name is the game's own.
  int? _withoutPar(String key) => par == null && json[key] is int ? json[key] as int : null;
}

enum Status { solved, unsolvable, limit }

/// It has moves if it is [Status.solved], and else a reason.
extension type Hint(Json json) {
  Status get status => Status.values.byName(json['status'] as String);
  List<Move> get moves => [..._objects(json['moves']).map(Move.new)];
  int? get toGo => json['to_go'] as int?;
  bool get isShortest => json['shortest'] == true;
  String? get reason => json['reason'] as String?;

  /// In a dead end, the fewest moves to take back.
  int? get undo => json['undo'] as int?;
}

/// It has a level, or else a reason.
extension type NewLevel(Json json) {
  Json? get level => json['level'] as Json?;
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

/// The best way on after some moves, searching at most so many positions.
Future<Hint> hint(Json level, List<Move> after, {int? maxStates, Future<void>? cancel}) async =>
    Hint(
      await callAside({
        'call': 'hint',
        'level': level,
        'after': after,
        'max_states': maxStates,
      }, cancel: cancel),
    );

/// One level of a preset, whose id is not one to [avoid]. It throws as [generate] does.
Future<NewLevel> newLevel(
  String preset,
  String seed, {
  String? grade,
  String? size,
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
  return [..._objects(pack['levels'])];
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

Iterable<Json> _objects(Object? list) => (list as List? ?? []).cast<Json>();

List<String> _names(Object? list) => (list as List? ?? []).cast<String>();

List<({int x, int y})> _cells(Object? list) => [
  for (final cell in _objects(list)) (x: cell['x'] as int, y: cell['y'] as int),
];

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
