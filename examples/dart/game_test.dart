/// Breaks each rule in turn, and reads a campaign: `dart run game_test.dart`.
library;

import 'dart:convert';
import 'dart:io';

import 'door_game.dart';
import 'game.dart';
import 'ice_game.dart';
import 'pack.dart';
import 'sudoku_game.dart';
import 'tile_game.dart';

void main() {
  _blocks();
  _doors();
  _ice();
  _tiles();
  _sudoku();
  _campaign();
}

void _blocks() {
  final file = File.fromUri(Platform.script.resolve('every_rule.json'));
  const solution = 'aD RRR bU';
  const cases = <(String, String, String?)>[
    ('slide', solution, null),
    ('step', solution, 'move 2: "RR" is not one step'),
    ('slide', 'aD RRRL', 'move 2: "RRL" is not one slide'),
    ('drag', 'aD RRLRR bU', null),
    ('drag', 'R', 'move 1: "" is not one drag'),
    ('slide', 'zU', 'move 1: there is no piece z'),
    ('slide', 'RU', 'move 1: R runs into the edge'),
    ('slide', 'RD', 'move 1: R runs into a blocker'),
    ('slide', 'RRR', 'move 1: R runs into piece a'),
    ('slide', 'aR', 'move 1: a runs into a gate'),
    ('slide', 'bL', 'move 1: b keeps to its vertical axis'),
    ('slide', 'aD RRR', 'a piece ends off its goal'),
    ('slide', 'aD RR RR bU', '4 moves, but par is 3'),
  ];
  for (final (metric, moves, expected) in cases) {
    final level = BlockLevel.fromJson({
      ...jsonDecode(file.readAsStringSync()) as Json,
      'metric': metric,
      'par': 3,
      'solution': _moves(moves),
    });
    _expect('$metric $moves', faultOfBlocks(level), expected);
  }
}

void _doors() {
  final file = File.fromUri(Platform.script.resolve('every_door_rule.json'));
  const solution = 'bU uU cDD aLUULLLDDR';
  const cases = <(String, String, String?)>[
    ('drag', solution, null),
    ('slide', solution, 'move 4: "LUULLLDDR" is not one slide'),
    // The hollow of the U must be empty, and all of it within the door.
    ('drag', 'uU', 'move 1: u runs into the edge'),
    ('drag', 'bU uRU', 'move 2: u runs into the edge'),
    ('drag', 'bUU', 'move 1: b has left before its path ends'),
    ('drag', 'bU bD', 'move 2: there is no piece b'),
    ('drag', 'bU cD', 'move 2: c waits for 1 more'),
    ('drag', 'bU uU cR', 'move 3: c keeps to its vertical axis'),
    // The inner door opens from one side only, and to one colour.
    ('drag', 'aLLL', 'move 1: a runs into a blocker'),
    ('drag', 'bU uU aLUULLLU', 'move 3: a runs into the edge'),
    ('drag', 'bU uU gLLLLLDDR', 'move 3: g runs into a blocker'),
    ('drag', 'bU uU cDD', 'a coloured piece remains'),
    ('drag', '$solution gL', '5 moves, but par is 4'),
  ];
  for (final (metric, moves, expected) in cases) {
    final level = DoorLevel.fromJson({
      ...jsonDecode(file.readAsStringSync()) as Json,
      'metric': metric,
      'par': 4,
      'solution': _moves(moves),
    });
    _expect('$metric $moves', faultOfDoors(level), expected);
  }
}

void _ice() {
  final file = File.fromUri(Platform.script.resolve('every_ice_rule.json'));
  const unsolved = 'a piece ends off its goal, or a coloured one remains';
  const open = {'edge': 'open'};
  const tilt = {'motion': 'tilt'};
  const cases = <(Json, String, String?)>[
    // The large piece passes over the hole, and stops short of straddling a wall.
    ({}, 'aRR gRR RRR', null),
    ({}, 'aRR gRR', unsolved),
    ({}, 'RRR', unsolved),
    ({}, 'aR', 'move 1: its path is "RR", not "R"'),
    ({}, 'RRRU', 'move 1: "RRU" is not one way'),
    ({}, 'gR', 'move 1: nothing moves'),
    ({}, 'vL', 'move 1: nothing moves'),
    ({}, 'RRR RUUU', 'move 2: R would fall into a green hole'),
    ({}, 'aRR gRR gL', 'move 3: there is no piece g'),
    (open, 'aRR gRR RRR', null),
    (open, 'vD', 'move 1: nothing would stop v'),
    (tilt, '-R', '1 moves, but par is 3'),
    (tilt, '-L', 'move 1: nothing moves'),
    (tilt, '-RR', 'move 1: its path is "R", not "RR"'),
    (tilt, 'aR', 'move 1: a tilt names no piece'),
  ];
  IceLevel level(Json keys) => IceLevel.fromJson({
    ...jsonDecode(file.readAsStringSync()) as Json,
    ...keys,
  });
  for (final (keys, moves, expected) in cases) {
    final solved = level({...keys, 'par': 3, 'solution': _moves(moves)});
    _expect('$keys $moves', faultOfIce(solved), expected);
  }
  _expect('a swipe', IceGame(level({})).swipe('R', 'U').path, 'UU');
}

void _tiles() {
  const cases = <(String, Json, String?)>[
    ('UL', {'par': 2}, null),
    ('ULRL', {'length': 4}, null),
    (
      'R',
      {
        'par': 1,
        'target': [0, 1, 3, 4, 2, 5],
      },
      null,
    ),
    ('UL', {}, 'it has no par or length'),
    ('D', {'par': 2}, 'move 1: no tile can go D'),
    ('UU', {'par': 2}, 'move 2: no tile can go U'),
    ('LL', {'par': 2}, 'move 2: no tile can go L'),
    ('URR', {'par': 2}, 'move 3: no tile can go R'),
    ('U', {'par': 1}, 'a tile ends out of place'),
    ('ULRL', {'par': 2}, '4 moves, but it states 2'),
  ];
  for (final (moves, keys, expected) in cases) {
    final level = TileLevel.fromJson({
      'id': 'tiles',
      'width': 3,
      'height': 2,
      'tiles': [1, 0, 3, 4, 2, 5],
      'moves': moves,
      ...keys,
    });
    _expect(moves, faultOfTiles(level), expected);
  }
}

void _sudoku() {
  const answer =
      '123456789456789123789123456234567891567891234891234567345678912678912345912345678';
  const cases = <(int, String, String?)>[
    (0, '1', null),
    (0, '2', 'r1c1 is given as 1'),
    (8, '1', '1 at r1c9 conflicts with r1c1'),
    (27, '1', '1 at r4c1 conflicts with r1c1'),
    (10, '1', '1 at r2c2 conflicts with r1c1'),
    (80, '.', 'a cell ends empty'),
    (80, '', 'it has no answer of 81 digits'),
  ];
  for (final (cell, mark, expected) in cases) {
    final level = SudokuLevel.fromJson({
      'id': 'sudoku',
      'givens': '1'.padRight(81, '.'),
      'answer': answer.replaceRange(cell, cell + 1, mark),
    });
    _expect('"$mark" in cell $cell', faultOfSudoku(level), expected);
  }
}

void _campaign() {
  final pack = Pack.fromJson({
    'chapters': [
      {'name': 'Meadow', 'extra': 'flute'},
      {'name': 'Caves'},
    ],
    'levels': [
      for (final (day, chapter) in [(1, 'Meadow'), (2, 'Caves'), (3, 'Caves')])
        {
          'kind': 'sudoku',
          'id': '$day',
          'givens': '.' * 81,
          'chapter': chapter,
          'date': '2027-03-0$day',
        },
    ],
  });
  final caves = pack.levelsOf(pack.chapters.last).map((level) => level.id);
  _expect('the levels of a chapter', caves.join(' '), '2 3');
  _expect('its own data', pack.chapters.first.extra as String?, 'flute');
  _expect('late in a day', pack.levelOn(DateTime(2027, 3, 2, 23, 59))?.id, '2');
  _expect('a day with no level', pack.levelOn(DateTime(2027, 3, 4))?.id, null);
}

/// Each move is its piece, or `-` for none, and then its path.
List<Json> _moves(String text) => [
  for (final move in text.split(' '))
    {if (move[0] != '-') 'piece': move[0], 'path': move.substring(1)},
];

void _expect(String name, String? fault, String? expected) {
  if (fault != expected) {
    stderr.writeln('$name: expected $expected, but got $fault');
    exitCode = 1;
  }
}
