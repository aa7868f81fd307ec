'use strict';
// With no `run`, the entry gets the list of commands and what it returns is printed.

exports.entry = [
  'stackCalculator',
  'solution',
  'calculation',
  'executeCommands',
  'calculator',
  'solve',
];
