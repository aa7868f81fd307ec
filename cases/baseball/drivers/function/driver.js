'use strict';
// Baseball as `new BaseballGame().play(secret, guess)`. Its file is often a page's script too, so
// one that uses the DOM is loaded in the student's page, or else in the handout's.

const { readFileSync } = require('fs');
const { inspect } = require('util');
const { Dealer } = require('../shared/dealer');
const { WIN, isHint, tellsOfWin } = require('../shared/hints');
const { METHODS } = require('../shared/methods');
const { createRandom } = require('../shared/random');

const USES_DOM = /\b(document|window|alert)\s*[.(]/;

let usesDom = false;

/** @param {import('simpan').Submission} submission */
async function start(submission) {
  const dealer = new Dealer(METHODS[0], () => '987');
  const Random = createRandom(dealer, (list) => list);
  const options = {
    globals: { MissionUtils: { Random } },
    packages: { '@woowacourse/mission-utils': { Random, MissionUtils: { Random } } },
    random: () => dealer.fraction(),
  };
  return usesDom ? submission.open({ ...options, scripts: false }) : submission.start(options);
}

/**
 * @param {unknown} result
 * @param {boolean} isRight
 */
function transcribe(result, isRight) {
  if (typeof result !== 'string')
    return `(not a string: ${inspect(result, { breakLength: Infinity })})`;
  const isFreeWording = result.trim() !== '' && !isHint(result);
  return isRight && (isFreeWording || tellsOfWin([result])) ? WIN : result;
}

exports.entry = ['BaseballGame.play', 'play'];

/** @param {import('simpan').Submission} submission */
exports.prepare = async (submission) => {
  usesDom = submission.mentions(USES_DOM);
  if (usesDom) await submission.preparePage(readFileSync(`${__dirname}/template.html`, 'utf8'));
};

/** @param {import('simpan').Case} testCase */
exports.run = async ({ commands, submission, print }) => {
  const program = await start(submission);
  const entry = await program.find();
  let secret = 0;
  for (const command of commands) {
    const [verb, digits] = command.split(' ');
    const number = Number(digits);
    if (verb === 'secret') secret = number;
    else print(transcribe(await program.call(entry, secret, number), number === secret));
  }
};
