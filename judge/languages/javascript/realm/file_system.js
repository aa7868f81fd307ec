'use strict';
// `fs` for a realm. It emulates the standard streams; any other file needs a process of its own.

const fs = require('fs');
const { partOf, unemulated } = require('./builtins');
const { sharedObjects } = require('./shared_objects');
const { inputStream, standardDescriptor } = require('./standard_streams');

const base = partOf(fs, ['constants', 'existsSync', 'fstatSync', 'realpathSync', 'statSync']);

/**
 * A function that calls `emulation` for these standard streams, and `real` for any other file.
 * @param {number[]} descriptors
 * @param {(...values: any[]) => unknown} real
 * @param {(descriptor: number, ...values: any[]) => unknown} emulation
 */
function on(descriptors, real, emulation) {
  return (/** @type {unknown} */ file, /** @type {any[]} */ ...values) => {
    const descriptor = standardDescriptor(file ?? values[0]?.fd) ?? -1;
    if (descriptors.includes(descriptor)) return emulation(descriptor, ...values);
    return unemulated(() => real(file, ...values));
  };
}

/** @param {any} [options] */
function readAll(options) {
  const encoding = typeof options === 'string' ? options : options?.encoding;
  if (!encoding) sharedObjects.lend(Buffer);
  return fs.readFileSync(0, { encoding });
}

/**
 * The bytes that the arguments of `writeSync` stand for.
 * @param {any} data
 * @param {any} [offset] or options
 * @param {any} [length] or a string's encoding
 */
function bytesOf(data, offset, length) {
  if (typeof data === 'string') return Buffer.from(data, length);
  const range = typeof offset === 'object' && offset ? offset : { offset, length };
  const start = range.offset ?? 0;
  return Buffer.from(data.buffer, data.byteOffset + start, range.length ?? data.byteLength - start);
}

/** @param {import('./realm').Realm} realm */
function createFileSystem(realm) {
  const { setImmediate } = realm.surroundings.timers;
  /** @type {(descriptor: number, data: any, options?: any) => void} */
  const writeAll = (descriptor, data, options) =>
    realm.write(
      descriptor,
      bytesOf(data, 0, data.buffer ? undefined : (options?.encoding ?? options)),
    );
  return {
    __proto__: base,
    openSync: on([0, 1, 2], fs.openSync, (descriptor) => descriptor),
    closeSync: on([0, 1, 2], fs.closeSync, () => undefined),
    readSync: on([0], fs.readSync, (...values) => Reflect.apply(fs.readSync, fs, values)),
    readFileSync: on([0], fs.readFileSync, (_, options) => readAll(options)),
    readFile: on([0], fs.readFile, (_, options, callback = options) => {
      setImmediate(() => callback(null, readAll(options)));
    }),
    createReadStream: on([0], fs.createReadStream, (_, options) => {
      const encoding = typeof options === 'string' ? options : options?.encoding;
      return inputStream(sharedObjects.lend(require('stream').Readable), encoding);
    }),
    writeSync: on([1, 2], fs.writeSync, (descriptor, data, offset, length) => {
      const bytes = bytesOf(data, offset, length);
      realm.write(descriptor, bytes);
      return bytes.length;
    }),
    writeFileSync: on([1, 2], fs.writeFileSync, writeAll),
    appendFileSync: on([1, 2], fs.appendFileSync, writeAll),
    get promises() {
      const readFile = on([0], fs.promises.readFile, async (_, options) => readAll(options));
      return { __proto__: partOf(fs.promises, []), readFile };
    },
  };
}

module.exports = { createFileSystem };
