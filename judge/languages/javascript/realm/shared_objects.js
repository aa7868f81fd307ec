'use strict';

const REACH = 2;

/** @param {unknown} value */
const isObject = (value) => Object(value) === value;

/**
 * An object's prototype and properties as one flat list. No getter is called.
 * @param {object} object
 */
function stateOf(object) {
  /** @type {unknown[]} */
  const state = [Object.getPrototypeOf(object), Object.isExtensible(object)];
  for (const key of Reflect.ownKeys(object)) {
    const property = Object.getOwnPropertyDescriptor(object, key);
    state.push(key, property?.get ?? property?.value);
  }
  return state;
}

/**
 * Node's own objects, which every case is lent: built-in modules, `Buffer`, their prototypes. If a
 * case changes one, the adapter must not serve another.
 */
class SharedObjects {
  /** @type {Map<object, unknown[]>} */
  #states = new Map();

  /**
   * Watches `value`, what it inherits from, and the classes and tables that it holds.
   * @template T
   * @param {T} value
   * @returns {T}
   */
  lend(value, reach = REACH) {
    const object = /** @type {any} */ (value);
    if (!isObject(object) || this.#states.has(object)) return value;
    this.#states.set(object, stateOf(object));
    this.lend(Object.getPrototypeOf(object), 0);
    this.lend(Object.getOwnPropertyDescriptor(object, 'prototype')?.value, 0);
    if (reach === 0) return value;
    for (const [key, { value: held }] of Object.entries(Object.getOwnPropertyDescriptors(object))) {
      if (typeof held !== 'function' || /^[A-Z]/.test(key)) this.lend(held, reach - 1);
    }
    return value;
  }

  changed() {
    for (const [object, before] of this.#states) {
      const now = stateOf(object);
      if (now.length !== before.length) return true;
      if (now.some((part, index) => !Object.is(part, before[index]))) return true;
    }
    return false;
  }
}

const sharedObjects = new SharedObjects();
// What a lent function, array, promise or error inherits from.
for (const type of [Function, Array, Promise, Error]) sharedObjects.lend(type.prototype, 0);

module.exports = { sharedObjects };
