'use strict';
// The ways in which games turn random draws into a secret. Each is run backwards here: from a
// secret to the draws that make it.

/**
 * One draw: the `index`th of `size` equally likely results.
 * @typedef {{index: number, size: number}} Choice
 *
 * @typedef {object} Method
 * @property {'library' | 'Math.random'} source
 * @property {(digits: number[]) => Choice[]} [choices] if absent, the draws are the digits
 * @property {boolean} [reversed] the last digit is drawn first
 * @property {boolean} [fromEnd] digits are taken from the end of a shuffled list
 * @property {boolean} [onePerShuffle]
 * @property {boolean} [neverRepeats] no draws can make it repeat a digit
 */

/**
 * @param {number} first
 * @param {number} last
 */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** @type {(first: number, last: number) => Omit<Method, 'source'>} */
const digitByDigit = (first, last) => ({
  choices: (digits) => digits.map((digit) => ({ index: digit - first, size: last - first + 1 })),
});

/** @type {(first: number, last: number) => Omit<Method, 'source'>} */
const wholeNumber = (first, last) => ({
  choices: (digits) => [{ index: Number(digits.join('')) - first, size: last - first + 1 }],
});

/**
 * Takes each digit out of a list of those that are left.
 * @param {number} first
 * @param {number} [size] of every draw, if it does not shrink with the list
 * @returns {Omit<Method, 'source'>}
 */
function fromPool(first, size) {
  /** @param {number[]} digits */
  const choices = (digits) =>
    digits.map((digit, place) => {
      const left = range(first, 9).filter((other) => !digits.slice(0, place).includes(other));
      return { index: left.indexOf(digit), size: size ?? left.length };
    });
  return { choices, neverRepeats: true };
}

/** @param {number[]} digits */
const leadingWith = (digits) => [...new Set([...digits, ...range(1, 9)])];

/**
 * Shuffles 1 to 9 by swaps, and takes the first three.
 * @param {boolean} downwards
 * @returns {Omit<Method, 'source'>}
 */
function bySwaps(downwards) {
  /** @param {number[]} digits */
  const choices = (digits) => {
    const [list, goal] = [range(1, 9), leadingWith(digits)];
    return (downwards ? range(1, 8).reverse() : range(0, 7)).map((place) => {
      const other = list.indexOf(goal[place]);
      [list[place], list[other]] = [list[other], list[place]];
      return downwards
        ? { index: other, size: place + 1 }
        : { index: other - place, size: 9 - place };
    });
  };
  return { choices, neverRepeats: true };
}

/**
 * Sorts 1 to 9 by `Math.random() - 0.5` (a `sign` of 1) or its opposite, and takes the first three.
 * @param {number} sign
 * @returns {Omit<Method, 'source'>}
 */
function bySorting(sign) {
  /** @param {number[]} digits */
  const choices = (digits) => {
    const goal = leadingWith(digits);
    /** @type {Choice[]} */
    const tosses = [];
    range(1, 9).sort((left, right) => {
      const order = goal.indexOf(left) - goal.indexOf(right);
      tosses.push({ index: Number(order * sign > 0), size: 2 });
      return order;
    });
    return tosses;
  };
  return { choices, neverRepeats: true };
}

const BY_INDEX = [fromPool(1), fromPool(0), bySwaps(true), bySwaps(false)];

/** @type {Omit<Method, 'source'>[]} */
const WITH_LIBRARY = [
  {},
  { reversed: true },
  { fromEnd: true },
  { fromEnd: true, reversed: true },
  { onePerShuffle: true },
  { onePerShuffle: true, fromEnd: true },
  digitByDigit(1, 9),
  ...BY_INDEX,
];

// prettier-ignore
const WITH_MATH = [
  digitByDigit(1, 9), digitByDigit(0, 9), digitByDigit(1, 8), digitByDigit(1, 10), ...BY_INDEX,
  { ...digitByDigit(1, 9), reversed: true }, fromPool(1, 10), fromPool(1, 9), bySorting(1),
  bySorting(-1), wholeNumber(0, 999), wholeNumber(1, 999), wholeNumber(100, 999),
  wholeNumber(123, 987), wholeNumber(111, 999), wholeNumber(100, 998), wholeNumber(123, 986),
  wholeNumber(0, 998), wholeNumber(1, 1000),
];

/** @type {Method[]} The commonest first. */
const METHODS = [
  ...WITH_LIBRARY.map((method) => /** @type {Method} */ ({ ...method, source: 'library' })),
  ...WITH_MATH.map((method) => /** @type {Method} */ ({ ...method, source: 'Math.random' })),
];

module.exports = { METHODS, range };
