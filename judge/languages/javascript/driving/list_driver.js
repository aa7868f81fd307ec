'use strict';
// The driver of a function that has none: a list of commands in, a list of lines out.

const { inspect } = require('util');

/** @param {unknown} value */
const spell = (value) => (Object(value) === value ? inspect(value) : String(value));

/** @param {import('../forms/driven').Case} testCase */
exports.run = async ({ commands, submission, print }) => {
  const program = await submission.start();
  const result = await program.call(await program.find(), commands);
  if (result === undefined) print('(the function returned nothing)');
  else for (const value of Array.isArray(result) ? result : [result]) print(spell(value));
};
