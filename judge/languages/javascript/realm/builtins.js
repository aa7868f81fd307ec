'use strict';
// Node's built-in modules, as a realm sees them.

const { isBuiltin } = require('module');
const { goCold } = require('../endings');
const { settings } = require('../settings');
const { sharedObjects } = require('./shared_objects');

/** @typedef {import('./realm').Realm} Realm */

/** These leave nothing running and reach no descriptor. */
// prettier-ignore
const LENT = new Set([
  'assert', 'assert/strict', 'buffer', 'constants', 'events', 'os', 'path', 'path/posix',
  'querystring', 'readline', 'readline/promises', 'stream', 'stream/consumers', 'stream/promises',
  'string_decoder', 'url', 'util', 'util/types',
]);

/**
 * What only a process of its own can be given.
 * @template T
 * @param {() => T} real
 */
function unemulated(real) {
  return settings.cold ? real() : goCold();
}

/**
 * A prototype that lends the named members of `real`, and treats its others as unemulated.
 * @param {any} real
 * @param {string[]} lent
 * @param {object} [inherited] a prototype that `real` may share
 */
function partOf(real, lent, inherited = Object.prototype) {
  return new Proxy(Object.create(null), {
    get(_target, name) {
      if (name in inherited) return Reflect.get(inherited, name);
      if (typeof name === 'symbol' || !(name in real)) return undefined;
      return lent.includes(name) ? sharedObjects.lend(real[name]) : unemulated(() => real[name]);
    },
    has: (_target, name) => name in real,
  });
}

/** @type {Record<string, (realm: Realm) => unknown>} */
const EMULATED = {
  process: (realm) => realm.process,
  console: (realm) => realm.console,
  fs: (realm) => require('./file_system').createFileSystem(realm),
  'fs/promises': (realm) => realm.builtin('fs').promises,
  timers: (realm) => ({ ...realm.surroundings.timers }),
  'timers/promises': ({ surroundings: { timers } }) => ({
    __proto__: partOf(require('timers/promises'), []),
    setTimeout: (/** @type {number} */ delay, /** @type {unknown} */ value) =>
      new Promise((resolve) => timers.setTimeout(resolve, delay, value)),
    setImmediate: (/** @type {unknown} */ value) =>
      new Promise((resolve) => timers.setImmediate(resolve, value)),
  }),
  perf_hooks: () => ({
    __proto__: partOf(require('perf_hooks'), []),
    performance: { __proto__: partOf(performance, ['timeOrigin']), now: () => performance.now() },
  }),
};

/**
 * Nothing, if there is no such module.
 * @param {string} specifier
 * @param {Realm} realm
 */
function builtin(specifier, realm) {
  if (!isBuiltin(specifier)) return undefined;
  const name = specifier.replace(/^node:/, '');
  if (name in EMULATED) return EMULATED[name](realm);
  if (LENT.has(name)) return sharedObjects.lend(require(specifier));
  // An editor often adds an import that is never used, so only using it counts.
  return settings.cold ? require(specifier) : Object.create(partOf(require(specifier), []));
}

module.exports = { builtin, partOf, unemulated };
