'use strict';

const { range } = require('./methods');

/** @param {unknown[]} values */
function requireNumbers(values) {
  if (!values.every((value) => typeof value === 'number')) {
    throw new Error('MissionUtils.Random takes only numbers.');
  }
}

/** @param {unknown} list */
function requireList(list) {
  if (!Array.isArray(list) || list.length === 0) {
    throw new Error('MissionUtils.Random needs an array that is not empty.');
  }
  requireNumbers(list);
}

/**
 * The stand-in for `MissionUtils.Random`.
 * @param {import('./dealer').Dealer} dealer
 * @param {(list: number[]) => number[]} copy makes a list the game's own
 */
function createRandom(dealer, copy) {
  return {
    /** @type {(first: number, last: number) => number} */
    pickNumberInRange(first, last) {
      requireNumbers([first, last]);
      if (first > last) throw new Error(`The range ${first} to ${last} is empty.`);
      return dealer.between(Math.ceil(first), Math.floor(last));
    },

    /** @param {number[]} list */
    pickNumberInList(list) {
      requireList(list);
      return dealer.among(list);
    },

    /** @type {(first: number, last: number, count: number) => number[]} */
    pickUniqueNumbersInRange(first, last, count) {
      requireNumbers([first, last, count]);
      if (count < 0 || count > last - first + 1) {
        throw new Error(`The range ${first} to ${last} does not hold ${count} numbers.`);
      }
      return copy(dealer.several(range(first, last), count));
    },

    /** @param {number[]} list is shuffled in place */
    shuffle(list) {
      requireList(list);
      return Object.assign(list, dealer.several(list, list.length));
    },
  };
}

module.exports = { createRandom };
