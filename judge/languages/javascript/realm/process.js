'use strict';

const EventEmitter = require('events');
const { partOf } = require('./builtins');
const { sharedObjects } = require('./shared_objects');

// prettier-ignore
const LENT = [
  'arch', 'cpuUsage', 'cwd', 'emitWarning', 'execPath', 'hrtime', 'memoryUsage', 'nextTick', 'pid',
  'platform', 'release', 'title', 'uptime', 'version', 'versions',
];

/** @typedef {import('./realm').Realm} Realm */

/**
 * @param {Realm} realm
 * @param {number} descriptor
 */
function outputStream(realm, descriptor) {
  const { Writable } = require('stream');
  const stream = new (sharedObjects.lend(Writable))({
    highWaterMark: Number.MAX_SAFE_INTEGER,
    write(chunk, _encoding, done) {
      realm.write(descriptor, chunk);
      done();
    },
  });
  // As in Node, a standard stream cannot be closed.
  stream.destroy = () => stream;
  return Object.assign(stream, { fd: descriptor, _isStdio: true });
}

/** What every realm's `process` inherits. */
const base = partOf(process, LENT, sharedObjects.lend(EventEmitter).prototype);

/** @param {Realm} realm */
function createProcess(realm) {
  /** @type {object | undefined} */
  let environment;
  const emulated = {
    __proto__: base,
    _events: Object.create(null),
    _eventsCount: 0,
    _maxListeners: undefined,
    _exiting: false,
    exitCode: undefined,
    argv: realm.intrinsics.parse(JSON.stringify([process.execPath, realm.mainFile])),
    get env() {
      return (environment ??= { ...process.env });
    },
    get stdin() {
      return (realm.stdin ??= realm.surroundings.input());
    },
    get stdout() {
      return (realm.streams[1] ??= outputStream(realm, 1));
    },
    get stderr() {
      return (realm.streams[2] ??= outputStream(realm, 2));
    },
    openStdin: () => emulated.stdin.resume(),
    exit(/** @type {unknown} */ code) {
      throw realm.exit(code);
    },
  };
  return emulated;
}

module.exports = { createProcess };
