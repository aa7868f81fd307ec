'use strict';

const { readSync } = require('fs');

const CHUNK_BYTES = 1 << 16;
const NAMES = ['stdin', 'stdout', 'stderr'];
/** @type {Map<unknown, number>} */
const DESCRIPTORS = new Map();
NAMES.forEach((name, number) => {
  const spellings = [number, `/dev/${name}`, `/dev/fd/${number}`, `/proc/self/fd/${number}`];
  for (const spelling of spellings) DESCRIPTORS.set(spelling, number);
});

/**
 * The standard stream that a path or descriptor means, if any. The sandbox may not let a program
 * open `/dev/stdin` by name.
 * @param {unknown} file
 */
function standardDescriptor(file) {
  return DESCRIPTORS.get(file);
}

const chunk = Buffer.allocUnsafe(CHUNK_BYTES);

/**
 * Standard input, in the chunks in which Node reads a file.
 * @param {typeof import('stream').Readable} Readable
 * @param {BufferEncoding} [encoding]
 */
function inputStream(Readable, encoding) {
  const stream = new Readable({
    encoding,
    highWaterMark: CHUNK_BYTES,
    read() {
      setImmediate(() => {
        if (stream.destroyed) return;
        const count = readSync(0, chunk);
        stream.push(count > 0 ? Buffer.from(chunk.subarray(0, count)) : null);
      });
    },
  });
  return Object.assign(stream, { fd: 0 });
}

/**
 * @param {number} descriptor
 * @param {(descriptor: number, data: Uint8Array) => void} write
 */
function outputStream(descriptor, write) {
  const stream = new (require('stream').Writable)({
    highWaterMark: Number.MAX_SAFE_INTEGER,
    write(bytes, _encoding, done) {
      write(descriptor, bytes);
      done();
    },
  });
  // As in Node, a standard stream cannot be closed.
  stream.destroy = () => stream;
  return Object.assign(stream, { fd: descriptor, _isStdio: true });
}

module.exports = { inputStream, outputStream, standardDescriptor };
