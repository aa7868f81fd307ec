'use strict';
// Without a `run`, the entry gets the list of commands, and the list that it returns is printed.

exports.entry = ['stackCalculator', 'solution', 'calculation', 'StackCalculator.executeCommands', 'executeCommands'];
