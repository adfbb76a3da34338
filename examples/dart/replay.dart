/// Loads a pack, and replays its block levels: `dart run replay.dart my-pack/pack.json`.
library;

import 'dart:io';

import 'game.dart';
import 'pack.dart';

void main(List<String> paths) {
  if (paths.isEmpty) {
    stderr.writeln('usage: dart run replay.dart PACK.json...');
    exit(2);
  }
  for (final path in paths) {
    final levels = Pack.parse(File(path).readAsStringSync()).levels;
    var sound = 0;
    for (final (index, level) in levels.indexed) {
      if (level is! BlockLevel) continue;
      final fault = Game(level).faultOfSolution();
      if (fault != null) {
        stderr.writeln('$path, level ${index + 1}: $fault');
        exitCode = 1;
      } else {
        sound++;
      }
    }
    print(
      '$path: ${levels.length} levels, $sound solutions of blocks replayed',
    );
  }
}
