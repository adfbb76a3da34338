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
    final level = jsonDecode(File(path).readAsStringSync())['levels'][1] as Json;
    final best = await hint(level, []);
    check(best.isShortest && (level['par'] ?? best.toGo) == best.toGo, '$path: a hint has the par');
    check(play(level, best.moves).won, '$path: a hint wins');
  }
  final refusal = await generate('"größe" = 1', '1').then((_) => '', onError: (error) => '$error');
  check(refusal.contains('größe'), 'an error is thrown');
  final first = await newLevel('lockout', '1', grade: 'easy');
  final id = first.level!['id'] as String;
  final second = await newLevel(
    'lockout',
    '1',
    grade: 'easy',
    avoid: [id],
    generator: first.generator,
  );
  check(second.level!['id'] != id, 'a level is avoided');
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
