'use strict';
// What the console and the page have in common: finding out how a game draws its secret, so that a
// case's secret can be set, and the check with repeated draws.

const { NUMBERS, WIN, fits, isHint } = require('./hints');
const { Match, gamesIn } = require('./match');
const { METHODS } = require('./methods');

/** Between them every digit, and none in order. */
const TRIAL_SECRETS = ['381', '726', '594'];
/** Their hints tell any two secrets apart. */
const SURVEY = ['123', '456', '789', '147', '258', '369', '231', '564', '897'];
const ADVICE =
  'Draw each digit with Random.pickNumberInRange(1, 9), and keep the digits in the order drawn.';

/**
 * @typedef {import('./methods').Method} Method
 * @typedef {(match: Match) => Promise<void>} Play plays a match on a fresh run of the game
 * @typedef {{method: Method, winnable: boolean} | {problem: string}} Finding
 */

/**
 * @param {Play} play
 * @param {ConstructorParameters<typeof Match>} settings
 */
async function played(play, ...settings) {
  const match = new Match(...settings);
  await play(match);
  return match;
}

/** @param {Match} match */
const wasWon = ({ turns }) => turns.some((turn) => turn.won);

/** @param {Match} match */
const gaveHints = ({ turns }) => turns.some((turn) => turn.lines.some(isHint));

/**
 * Whether the secrets dealt by this method win. The library's methods are far apart, so one win
 * settles it; two ways of scaling Math.random agree on some digits.
 * @param {Play} play
 * @param {Method} method
 * @param {Set<string>} used gets the sources that the game drew from
 */
async function sets(play, method, used) {
  let wins = 0;
  for (const secret of TRIAL_SECRETS) {
    const match = await played(play, [{ secret, guesses: [secret] }], method);
    match.dealer.used.forEach((source) => used.add(source));
    if (!used.has(method.source)) return false;
    if (match.dealer.unreachable) continue;
    if (!wasWon(match)) return false;
    if (method.source === 'library') return true;
    wins++;
  }
  return wins > 0;
}

/**
 * Says why no secret that was dealt won: it could not be set, or the game is at fault.
 * @param {Play} play
 * @param {Set<string>} used
 * @returns {Promise<Finding>}
 */
async function explain(play, used) {
  const [secret] = TRIAL_SECRETS;
  const faulty = { method: METHODS[0], winnable: false };
  const survey = await played(play, [{ secret, guesses: SURVEY }], faulty.method);
  if (!gaveHints(survey)) return faulty;
  const lookedFor = 'The secret could not be set, so the hints were not checked. Looked for';
  if (used.size === 0) {
    const found = 'draws from MissionUtils.Random or Math.random, and found none';
    return { problem: `${lookedFor} ${found}. ${ADVICE}` };
  }
  const held = NUMBERS.filter((number) =>
    survey.turns.every(({ guess, lines }) => fits(lines.join(' '), number, guess)),
  );
  if (used.has('library') && (held.length === 0 || held.includes(secret))) return faulty;
  const found = held.length === 1 ? held[0] : 'another';
  const source = used.has('library') ? [...secret].join(', ') : 'Math.random';
  return { problem: `${lookedFor} ${secret} after draws of ${source}, and found ${found}. ${ADVICE}` };
}

/**
 * @param {Play} play
 * @returns {Promise<Finding>}
 */
async function investigate(play) {
  /** @type {Set<string>} */
  const used = new Set();
  for (const method of METHODS) {
    const isWorthTrying = method === METHODS[0] || used.has(method.source);
    if (isWorthTrying && (await sets(play, method, used))) return { method, winnable: true };
  }
  return explain(play, used);
}

/**
 * Only proof counts: distinct draws let the game be won, and after repeated draws no number wins.
 * @param {Play} play
 * @param {Method} method
 */
async function repeatsDigit(play, method) {
  if (method.neverRepeats) return false;
  const guesses = [...new Set(['135', '351', '531', '153', ...NUMBERS])];
  const match = await played(play, [{ secret: '', guesses }], method, { repeating: true });
  return !wasWon(match) && match.turns.length === guesses.length;
}

/**
 * A driver's `run`. What it finds out about the game holds for every case, and is kept.
 * @param {(testCase: import('simpan').Case) => Promise<Play>} prepare
 */
function referee(prepare) {
  /** @type {Finding | undefined} */
  let finding;
  return async (/** @type {import('simpan').Case} */ testCase) => {
    const { commands, scenario, print, note, skip } = testCase;
    const play = await prepare(testCase);
    finding ??= await investigate(play);
    if ('problem' in finding) return skip(finding.problem);

    const match = await played(play, gamesIn(commands), finding.method, { note });
    if (scenario === 'repeated-draws' && gaveHints(match)) {
      const repeats = finding.winnable && (await repeatsDigit(play, finding.method));
      return print(repeats ? '(after draws of 1, 1, 3, 5 the secret repeats a digit: no valid guess wins)' : WIN);
    }
    const { unreachable } = match.dealer;
    if (finding.winnable && match.games.some(({ secret }) => secret === unreachable)) {
      const found = 'found that the range of its draws leaves that out';
      return skip(`The secret could not be set. Looked for ${unreachable}, and ${found}. ${ADVICE}`);
    }
    match.lines.forEach((line) => print(line));
    if (match.crash) throw match.crash.error;
  };
}

module.exports = { played, referee };
