/// Makes the day's level, makes a wrong move in it, takes a hint and wins.
///
///     cargo build --release -p slidegen-runtime
///     LD_LIBRARY_PATH=target/release dart run runtime/dart/example.dart
library;

import 'slidegen.dart' as slidegen;

String words(slidegen.Move move) => '${move.piece} ${move.path}';

Future<void> main(List<String> arguments) async {
  final date = arguments.firstOrNull ?? DateTime.now().toUtc().toIso8601String().substring(0, 10);

  // One seed and generator version give every player the same level.
  final levels = await slidegen.generate("count = 1\npar = 12\nempty = 7", date);
  final level = slidegen.Level(levels.single);
  print('The level of $date is ${level.id}, with par ${level.par}');

  for (final move in slidegen.play(level).legal) {
    final hint = await slidegen.hint(level, [move]);
    final toGo = hint.toGo ?? (throw StateError('${hint.reason}'));
    // After a right move, fewer than par are left.
    if (toGo < level.par!) continue;
    print('${words(move)} is wrong. The hint is ${words(hint.moves.first)}, with $toGo to go');

    final end = slidegen.play(level, [move, ...hint.moves]);
    print('${end.won ? 'Won' : 'Not won'} in ${end.count} moves');
    break;
  }
}
