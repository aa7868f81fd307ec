'use strict';
// Blokus pieces as `getBlockMatrix({type, rotation, flip})`.

const { inspect } = require('util');

/** @param {unknown} matrix */
function spell(matrix) {
  if (!Array.isArray(matrix) || !matrix.every(Array.isArray)) {
    return `(not a matrix: ${inspect(matrix, { breakLength: Infinity, compact: true })})`;
  }
  return matrix.map((row) => Array.from(row, (cell) => (cell ? 'X' : '.')).join('')).join('/');
}

exports.entry = ['getBlockMatrix'];

/** @param {import('simpan').Case} testCase */
exports.run = async ({ commands, submission, print }) => {
  const program = await submission.start();
  const entry = await program.find();
  for (const command of commands) {
    const [, type, turns, flip] = command.split(' ');
    print(spell(await program.call(entry, { type, rotation: Number(turns), flip: flip === '1' })));
  }
};
