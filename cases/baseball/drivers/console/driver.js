'use strict';
// Baseball as `new App().play()`, on a stand-in for @woowacourse/mission-utils.

const { isHint } = require('../shared/hints');
const { METHODS } = require('../shared/methods');
const { createRandom } = require('../shared/random');
const { played, referee } = require('../shared/referee');
const { Console } = require('./console');
const { Terminal } = require('./terminal');

const PATIENCE_MILLISECONDS = 60_000;
const REHEARSAL = [
  { secret: '135', guesses: ['246', '135'] },
  { secret: '589', guesses: ['597', '589'] },
];

/**
 * @typedef {import('simpan').Case} Case
 * @typedef {import('../shared/match').Match} Match
 */

/**
 * @param {import('simpan').Program} program
 * @param {Console} console
 */
async function converse(program, console) {
  const { terminal } = console;
  // Leaving standard input open after the last game is not asking for more.
  const listens = () => program.listening && terminal.state !== 'quitting';
  const asks = () => program.exitStatus === undefined && (console.isWaiting || listens());
  for (;;) {
    await program.wait(PATIENCE_MILLISECONDS, asks);
    const line = asks() ? terminal.answer() : undefined;
    if (line === undefined) return terminal.hearEnd();
    program.attempt(() => (console.isWaiting ? console.type(line) : program.type(`${line}\n`)));
  }
}

/**
 * @param {Case} testCase
 * @param {boolean} atOnce see `Console`
 * @param {Match} match
 */
async function play({ submission, isJudges }, atOnce, match) {
  const terminal = new Terminal(match);
  const console = new Console(terminal, atOnce);
  const MissionUtils = {
    Console: console.library,
    Random: createRandom(match.dealer, (list) => program.copy(list)),
  };
  /** @type {import('simpan').Program} */
  const program = await submission.start({
    packages: { '@woowacourse/mission-utils': { ...MissionUtils, MissionUtils } },
    random: () => match.dealer.fraction(),
    output: (text) => terminal.show(text),
  });
  try {
    const entry = await program.find();
    console.begin();
    match.dealer.step();
    program.attempt(() => entry.invoke([]));
    await converse(program, console);
  } catch (error) {
    if (isJudges(error)) throw error;
    terminal.hearThrow(error);
  }
}

/**
 * The library answers later, and the course's tests at once. Some games work under only one.
 * @param {Case} testCase
 */
async function needsAnswersAtOnce(testCase) {
  /** @param {boolean} atOnce */
  const faultsWhen = async (atOnce) => {
    const match = await played((m) => play(testCase, atOnce, m), REHEARSAL, METHODS[0]);
    const answered = match.turns.filter(({ lines }) => lines.length === 1 && isHint(lines[0]));
    return 4 - answered.length + (match.crash || match.complaint ? 1 : 0);
  };
  const faults = await faultsWhen(false);
  return faults > 0 && (await faultsWhen(true)) < faults;
}

/** @type {boolean | undefined} */
let answersAtOnce;

exports.entry = ['App.play', 'play'];

exports.run = referee(async (testCase) => {
  const atOnce = (answersAtOnce ??= await needsAnswersAtOnce(testCase));
  return (match) => play(testCase, atOnce, match);
});
