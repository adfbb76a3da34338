/// Replays every solution of a pack: `dart run replay.dart my-pack/pack.json`.
library;

import 'dart:io';

import 'door_game.dart';
import 'game.dart';
import 'ice_game.dart';
import 'pack.dart';
import 'sudoku_game.dart';
import 'tile_game.dart';

void main(List<String> paths) {
  if (paths.isEmpty) {
    stderr.writeln('usage: dart run replay.dart PACK.json...');
    exit(2);
  }
  for (final path in paths) {
    final levels = Pack.parse(File(path).readAsStringSync()).levels;
    var sound = 0;
    for (final (index, level) in levels.indexed) {
      final fault = switch (level) {
        BlockLevel() => faultOfBlocks(level),
        DoorLevel() => faultOfDoors(level),
        IceLevel() => faultOfIce(level),
        TileLevel() => faultOfTiles(level),
        SudokuLevel() => faultOfSudoku(level),
      };
      if (fault != null) {
        stderr.writeln('$path, level ${index + 1}: $fault');
        exitCode = 1;
      } else {
        sound++;
      }
    }
    print('$path: $sound of ${levels.length} solutions replay as stated');
  }
}
