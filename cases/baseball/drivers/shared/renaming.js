'use strict';
// Renaming the digits 1 to 9, in a secret and its guesses alike, changes no hint. So a game that
// cannot draw a case's secret (it sorts its digits, or never draws a 9) can play it all the same.

/** @typedef {{dealt: string, held: string}} StandIn a secret that the game makes of a deal */

/** @param {string} secret */
const allDigitsFrom = (secret) => [...new Set(`${secret}123456789`)];

/**
 * @param {import('./match').Game[]} games
 * @param {StandIn[]} standIns used in turn, so that each game has a new secret
 * @returns {import('./match').Game[]}
 */
function rename(games, standIns) {
  return games.map(({ secret, guesses }, index) => {
    const { dealt, held } = standIns[index % standIns.length];
    const [from, to] = [allDigitsFrom(secret), allDigitsFrom(held)];
    /** @param {string} guess */
    const renamed = (guess) => guess.replace(/[1-9]/g, (digit) => to[from.indexOf(digit)]);
    return { dealt, secret: held, guesses: guesses.map(renamed) };
  });
}

module.exports = { rename };
