'use strict';
// The `program` form in a process of its own, with Node's real globals, modules and input.

const fs = require('fs');
const { isBuiltin } = require('module');
const { flush, write } = require('../channel');
const { Ending, describe } = require('../endings');
const { createConsole } = require('../realm/console');
const { Modules } = require('../realm/modules');
const { outputStream, standardDescriptor } = require('../realm/standard_streams');
const { settings } = require('../settings');
const { mainFile } = require('../source/main_file');

const UNSETTLED_AWAIT = 13;
const UNJOINED_WRITES = 10_000;

/** @typedef {import('../source/sources').Sources} Sources */

/**
 * @param {any} owner
 * @param {string} name of a function whose first argument is a file
 * @param {(real: Function, descriptor: number, ...values: any[]) => unknown} forStandardStream
 */
function divert(owner, name, forStandardStream) {
  const real = owner[name];
  owner[name] = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...values) => {
    const descriptor = standardDescriptor(file);
    return descriptor === undefined
      ? real(file, ...values)
      : forStandardStream(real, descriptor, ...values);
  };
}

/** Lets `/dev/stdin` and its kin stand for the open descriptors. */
function nameStandardStreams() {
  for (const name of ['readFile', 'writeFile', 'appendFile'].flatMap((n) => [n, `${n}Sync`])) {
    divert(fs, name, (real, ...values) => real(...values));
  }
  for (const name of ['createReadStream', 'createWriteStream']) {
    divert(fs, name, (real, fd, options) => {
      const given = typeof options === 'string' ? { encoding: options } : options;
      return real(null, { ...given, fd, autoClose: false });
    });
  }
  divert(fs, 'openSync', (_real, descriptor) => descriptor);
  divert(fs, 'closeSync', () => undefined);
  divert(fs.promises, 'readFile', async (_real, fd, options) => fs.readFileSync(fd, options));
}

/**
 * Makes the output streams write as they do to a file, since Node queues what a full pipe does not
 * take and `process.exit` would lose it. A flood of small writes is joined, so that it meets the
 * limit on output before that on time.
 */
function writeSynchronously() {
  let writes = 0;
  /** @type {(descriptor: number, data: string | Uint8Array) => void} */
  const send = (descriptor, data) => {
    write(descriptor, data);
    if (++writes < UNJOINED_WRITES) flush();
  };
  process.on('exit', () => {
    writes = -Infinity;
    flush();
  });
  /** @type {import('stream').Writable[]} */
  const streams = [];
  for (const [name, descriptor] of Object.entries({ stdout: 1, stderr: 2 })) {
    const get = () => (streams[descriptor] ??= outputStream(descriptor, send));
    Object.defineProperty(process, name, { get });
  }
  Object.assign(globalThis, { console: createConsole({ process, streams, write: send }) });
  divert(fs, 'writeSync', (real, ...values) => {
    flush();
    return real(...values);
  });
}

/**
 * @param {Sources} sources
 * @param {(reply: string) => void} reply called only if the program cannot be loaded
 */
function runCase(sources, reply) {
  const main = mainFile(sources, settings.entry);
  process.argv[1] = main;
  process.on('uncaughtException', (error) => {
    if (error instanceof Ending) return reply(error.reply);
    if (process.listenerCount('uncaughtException') > 1) return;
    write(2, describe(error, sources));
    process.exit(1);
  });
  process.on('unhandledRejection', (error) => {
    if (process.listenerCount('unhandledRejection') === 1) throw error;
  });
  const modules = new Modules(sources, {
    evaluate: (script) => script.runInThisContext({ displayErrors: false }),
    parse: JSON.parse,
    outside: (name) => (isBuiltin(name) ? require(name) : undefined),
  });
  const unsettled = () => (process.exitCode ??= UNSETTLED_AWAIT);
  setImmediate(() => {
    const evaluated = modules.runMain(main);
    if (evaluated) process.once('beforeExit', unsettled);
    evaluated?.then(() => process.off('beforeExit', unsettled));
  });
}

/**
 * @param {Sources} sources
 * @returns {import('../server').RunCase}
 */
exports.prepare = (sources) => {
  nameStandardStreams();
  writeSynchronously();
  return () => new Promise((reply) => runCase(sources, reply));
};
