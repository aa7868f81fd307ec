'use strict';
// The `program` form, with a fresh realm for each case.

const { write } = require('../channel');
const { Ending, describe } = require('../endings');
const { Realm } = require('../realm/realm');
const { sharedObjects } = require('../realm/shared_objects');
const { inputStream } = require('../realm/standard_streams');
const { settings } = require('../settings');
const { mainFile } = require('../source/main_file');

/** Node's status when the event loop ends before a top-level await does. */
const UNSETTLED_AWAIT = 13;

/** @typedef {import('../source/sources').Sources} Sources */

/**
 * Node's timers, with a way to cancel all that one case has set.
 * @param {() => unknown} isOver
 */
function ownTimers(isOver) {
  /** @type {(() => void)[]} */
  let cancellations = [];
  /** @type {(set: any, clear: (timer: any) => void) => Function} */
  const tracked = (set, clear) => {
    const start = (/** @type {unknown[]} */ ...values) => {
      const timer = set(...values);
      if (isOver()) clear(timer);
      else cancellations.push(() => clear(timer));
      return timer;
    };
    const promised = Symbol.for('nodejs.util.promisify.custom');
    return Object.defineProperty(start, promised, { get: () => set[promised] });
  };
  const timers = {
    setTimeout: tracked(setTimeout, clearTimeout),
    setInterval: tracked(setInterval, clearInterval),
    setImmediate: tracked(setImmediate, clearImmediate),
    clearTimeout,
    clearInterval,
    clearImmediate,
  };
  const cancelAll = () => {
    cancellations.forEach((cancel) => cancel());
    cancellations = [];
  };
  return { timers, cancelAll };
}

/**
 * Runs `action` as a task of the event loop, and waits until the loop has nothing left to do.
 * @param {() => void} action
 */
function drain(action) {
  setImmediate(action);
  return new Promise((resolve) => process.once('beforeExit', resolve));
}

/**
 * @param {Sources} sources
 * @param {string} main
 */
async function runCase(sources, main) {
  /** @type {Ending | undefined} */
  let refusal;
  let unsettled = false;
  const { timers, cancelAll } = ownTimers(() => realm.ending);
  /** @type {Realm} */
  const realm = new Realm(sources, {
    write,
    timers,
    input: () => inputStream(sharedObjects.lend(require('stream').Readable)),
    onExit: cancelAll,
    onCrash(error) {
      if (error instanceof Ending) refusal = error;
      else write(2, describe(error, sources));
      realm.end(1);
    },
  });
  realm.mainFile = main;

  await drain(() => {
    unsettled = Boolean(realm.modules.runMain(main)?.then(() => (unsettled = false)));
  });
  if (!realm.ending && realm.hears('beforeExit')) await drain(() => realm.emit('beforeExit', 0));
  if (!realm.ending) realm.end(unsettled ? (realm.process.exitCode ?? UNSETTLED_AWAIT) : undefined);
  return /** @type {Ending} */ (refusal ?? realm.ending).reply;
}

/**
 * @param {Sources} sources
 * @returns {import('../server').RunCase}
 */
exports.prepare = (sources) => {
  /** @type {string | undefined} */
  let main;
  return async () => runCase(sources, (main ??= mainFile(sources, settings.entry)));
};
