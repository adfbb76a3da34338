/// Breaks each rule of blocks in turn, and reads other levels: `dart run game_test.dart`.
library;

import 'dart:convert';
import 'dart:io';

import 'game.dart';
import 'pack.dart';

void main() {
  _blocks();
  _doors();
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
    _expect('$metric $moves', Game(level).faultOfSolution(), expected);
  }
}

void _doors() {
  DoorLevel level(int format) => DoorLevel.fromJson({
    'id': 'a',
    'format': format,
    'mechanics': ['door_locks'],
    'limits': format == 2 ? {'seconds': 30} : 'none',
    'doors': [
      {
        'colour': 'red',
        'x': 0,
        'y': 0,
        'side': 'top',
        'length': 1,
        'locked_until': 3,
      },
    ],
    'pieces': [
      {
        'id': 'a',
        'layers': format == 2 ? ['blue'] : 2,
      },
    ],
    'crates': [
      {
        'needs': ['gold'],
      },
    ],
  });
  _expect('a door lock', '${level(2).doors.single.lockedUntil}', '3');
  _expect('a time limit', '${level(2).limits.seconds}', '30');
  _expect("a game's own limits", '${level(1).limits.seconds}', 'null');
  _expect('the mechanics', level(2).mechanics.single, 'door_locks');
  _expect('a layer', level(2).pieces.single.layers.single, 'blue');
  _expect('a crate', level(2).crates.single.conditions.needs.single, 'gold');
  _expect("a game's own layers", '${level(1).pieces.single.layers}', '[]');
  _expect("a game's own key", '${level(1).doors.single.lockedUntil}', '0');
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
