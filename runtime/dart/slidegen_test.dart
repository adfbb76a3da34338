/// Run with the packs to play.
library;

import 'dart:convert';
import 'dart:io';

import 'slidegen.dart';

void check(bool holds, String claim) {
  if (!holds) throw StateError('It is not so that $claim');
}

Future<void> main(List<String> packs) async {
  check(packs.isNotEmpty, 'there are packs');
  for (final path in packs) {
    final level = Pack(jsonDecode(File(path).readAsStringSync()) as Json).levels[1];
    final best = await hint(level, []);
    check(best.isShortest && (level.par ?? best.toGo) == best.toGo, '$path: a hint has the par');
    check(play(level, best.moves).won, '$path: a hint wins');
  }
  final locked = await generate("preset = 'doors'\ncount = 1\ndoor_locks = 1", '1');
  final guarded = Level(locked.single);
  check(guarded.doors.any((door) => door.lockedUntil != null), "a door's lock is read");
  check(
    play(guarded).pieces.first.cells.first == guarded.pieces.first.cells.first,
    'cells are equal',
  );
  final fresh = playOn(guarded, null, gestures: true);
  final boosted = playOn(guarded, fresh.state, remove: fresh.reach.first.piece);
  check(fresh.shut.any((it) => it.door != null && it.exits! > 0), 'a locked door is shut');
  check(boosted.events.first.event == 'left', 'a booster is an event');
  final rest = await hint(guarded, [], state: boosted.state);
  check(playOn(guarded, boosted.state, moves: rest.moves).stars == 3, 'a state goes on');
  final own = Level({'kind': 'ice', 'length': 'short', 'limits': 3, 'coins': 5});
  check(
    own.length == null && own.limits == null && own.coins.isEmpty,
    "a game's own keys are skipped",
  );
  final refusal = await generate('"größe" = 1', '1').then((_) => '', onError: (error) => '$error');
  check(refusal.contains('größe'), 'an error is thrown');
  final first = await newLevel('lockout', '1', grade: 'easy');
  final id = first.level!.id!;
  final second = await newLevel(
    'lockout',
    '1',
    grade: 'easy',
    avoid: [id],
    generator: first.generator,
  );
  check(second.level!.id != id, 'a level is avoided');
  for (final (key, request) in [
    ('`generator`', () => generate('count = 1', '1', generator: first.generator + 1)),
    ('`max_memory`', () => generate('count = 1', '1', maxMemory: 1000)),
  ]) {
    check(
      await request().then((_) => false, onError: (it) => '$it'.contains(key)),
      '$key is heeded',
    );
  }
  for (final milliseconds in [0, 200]) {
    final cancel = Future<void>.delayed(Duration(milliseconds: milliseconds));
    final made = generate('count = 5000', '1', cancel: cancel);
    check(await made.then((it) => it.length, onError: (_) => 0) < 5000, 'a call is cancelled');
  }
}
