'use strict';

const { isBuiltin } = require('module');
const { write } = require('../channel');
const { Ending, Exited, describe } = require('../endings');
const { Realm } = require('../realm/realm');
const { sharedObjects } = require('../realm/shared_objects');
const { Clock } = require('./clock');
const { entryAmong, valuesOf } = require('./entry');
const { missingPackage } = require('./missing_package');

/** The most timers that one wait fires, since an interval never runs out. */
const TIMERS_PER_WAIT = 2000;

/**
 * @typedef {import('./entry').Entry} Entry
 *
 * @typedef {object} Options
 * @property {Record<string, unknown>} [packages] stand-ins, by the name that is imported
 * @property {Record<string, unknown>} [globals]
 * @property {() => number} [random] in place of `Math.random`
 * @property {(text: string) => void} [output] hears what it prints, in place of standard error
 */

/** Lets every promise and every queued callback run. */
const turn = () => new Promise((resolve) => setImmediate(resolve));

/** @param {number} id */
function nodeTimer(id) {
  const timer = { ref: () => timer, unref: () => timer, [Symbol.toPrimitive]: () => id };
  return timer;
}

/** One fresh run of a submission, under a driver's control. docs/drivers.md is its manual. */
class Program {
  clock = new Clock();
  /** @type {unknown[]} What it threw and did not catch, since the last wait. */
  uncaught = [];
  /** @type {Realm} */
  realm = /** @type {any} */ (undefined);

  /**
   * @param {import('./submission').Submission} submission
   * @param {Options} options
   */
  constructor(submission, options) {
    this.submission = submission;
    this.options = options;
  }

  /**
   * Gives it a new realm.
   * @param {import('vm').Context} [context] a page's window
   */
  begin(context) {
    const { packages = {}, globals = {}, random } = this.options;
    this.realm = new Realm(this.submission.sources, {
      context,
      timers: this.clock.functions(context ? Number : nodeTimer),
      write: (_descriptor, data) => this.say(Buffer.from(data).toString()),
      input: () => new (sharedObjects.lend(require('stream').Readable))({ read() {} }),
      onCrash: (error) => this.uncaught.push(error),
      onExit: () => this.clock.clear(),
      packageNamed(specifier) {
        if (/^[./]/.test(specifier) || isBuiltin(specifier)) return undefined;
        const [name] = /^(@[^/]+\/)?[^/]*/.exec(specifier) ?? [specifier];
        return packages[name] ?? missingPackage(name, Object.keys(packages));
      },
    });
    Object.assign(this.realm.context, globals);
    if (random) this.realm.intrinsics.global.Math.random = random;
  }

  /** @param {string} text */
  say(text) {
    if (this.options.output) this.options.output(text);
    else write(2, text);
  }

  /** The status that it gave `process.exit`, if it has called that. */
  get exitStatus() {
    return this.realm.ending?.status;
  }

  /** Whether it waits for a line of `process.stdin`. */
  get listening() {
    const { stdin } = this.realm;
    return Boolean(stdin?.readableFlowing && !stdin.destroyed && stdin.listenerCount('data'));
  }

  /** @param {string} text for `process.stdin` */
  type(text) {
    this.realm.stdin?.push(text);
  }

  /**
   * JSON data as the program's own arrays and objects.
   * @param {unknown} value
   */
  copy(value) {
    return typeof value === 'object' ? this.realm.intrinsics.parse(JSON.stringify(value)) : value;
  }

  /**
   * Runs some of the student's code. What it throws is kept for the next wait.
   * @param {() => unknown} action
   */
  attempt(action) {
    try {
      action();
    } catch (error) {
      this.realm.raise('uncaughtException', error);
    }
  }

  /**
   * Lets promises settle, and fires the timers due within `milliseconds`, until `isDone`. Throws
   * what the program left uncaught.
   * @param {number} [milliseconds]
   * @param {() => unknown} [isDone]
   */
  async wait(milliseconds = 0, isDone = () => false) {
    const deadline = this.clock.now + milliseconds;
    for (let fired = 0; fired < TIMERS_PER_WAIT; fired++) {
      await turn();
      await this.react();
      const action = isDone() ? undefined : this.clock.takeNext(deadline);
      if (!action) return;
      this.attempt(action);
    }
  }

  /** Deals with what happened in the last turn of the event loop. */
  async react() {
    if (this.uncaught.length > 0) throw this.uncaught.splice(0)[0];
  }

  /**
   * Loads the file that holds the entry, without the student's trials. Skips the case if there is
   * none.
   * @param {string[]} [names] to try
   */
  async find(names = this.submission.entry) {
    const { entryFiles } = this.submission;
    /** @type {unknown[]} */
    const errors = [];
    for (const candidate of entryFiles.candidates(names)) {
      const entry = entryAmong(await this.#load(candidate.unit, errors), candidate);
      if (!entry) continue;
      for (const error of errors) this.say(describe(error, this.submission.sources));
      return entry;
    }
    throw errors.length > 0 ? errors[0] : entryFiles.absence(names);
  }

  /**
   * Calls an entry with copies of `values`, and gives its result, awaited if it is a promise.
   * @param {Entry} entry
   * @param {unknown[]} values
   */
  async call(entry, ...values) {
    const result = entry.invoke(values.map((value) => this.copy(value)));
    if (typeof result?.then !== 'function') return result;
    /** @type {unknown[]} */
    const results = [];
    result.then((/** @type {unknown} */ value) => results.push(value));
    await this.wait(Infinity, () => results.length > 0);
    if (this.realm.ending) throw this.realm.ending;
    return results[0];
  }

  /** Nothing of it runs after this. */
  async close() {
    this.realm.ending ??= new Exited(0);
    await turn();
  }

  /**
   * @param {import('../source/unit').Unit} unit
   * @param {unknown[]} errors gets what loading threw, if that is forgiven
   */
  async #load(unit, errors) {
    const { realm } = this;
    /** @param {unknown} error */
    const forgive = (error) => {
      if (error instanceof Exited) realm.revive();
      else if (error instanceof Ending || !this.submission.entryFiles.forgiving) throw error;
      else errors.push(error);
    };
    /** @type {[string, () => unknown][]} */
    const variables = [];
    const reveal = (/** @type {typeof variables} */ more) => variables.push(...more);
    try {
      // A top-level await may be waiting for input, which is not its to have.
      realm.modules.run(unit, { reveal, forgive })?.then(undefined, (e) => this.uncaught.push(e));
    } catch (error) {
      forgive(error);
    }
    await this.wait(unit.traits.awaits ? Infinity : 0).catch(forgive);
    if (realm.ending) realm.revive();
    return valuesOf(realm.modules.loaded(unit.path)?.exports, variables);
  }
}

module.exports = { Program };
