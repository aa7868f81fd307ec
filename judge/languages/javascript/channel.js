'use strict';
// The descriptors that lead to the judge: standard output, standard error and the control socket.

const { readSync, writeSync } = require('fs');

const CONTROL = 3;
const FLUSH_BYTES = 1 << 14;

const request = Buffer.alloc(4096);
const unsent = Buffer.allocUnsafe(FLUSH_BYTES);
let unsentBytes = 0;

/**
 * @param {number} descriptor
 * @param {Uint8Array} bytes
 */
function send(descriptor, bytes) {
  for (let sent = 0; sent < bytes.length;) sent += writeSync(descriptor, bytes, sent);
}

function flush() {
  if (unsentBytes > 0) send(1, unsent.subarray(0, unsentBytes));
  unsentBytes = 0;
}

/**
 * Standard output is buffered until the next `say` or `flush`.
 * @param {number} descriptor 1 or 2
 * @param {string | Uint8Array} data
 */
function write(descriptor, data) {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  if (unsentBytes + bytes.length > FLUSH_BYTES) flush();
  if (descriptor !== 1 || bytes.length > FLUSH_BYTES) return send(descriptor, bytes);
  unsent.set(bytes, unsentBytes);
  unsentBytes += bytes.length;
}

/** @param {string} message */
function say(message) {
  flush();
  writeSync(CONTROL, `${message.replaceAll('\\', '\\\\').replaceAll('\n', '\\n')}\n`);
}

/** The judge's next line; nothing once it has hung up. */
function hear() {
  let line = '';
  while (!line.endsWith('\n')) {
    const count = readSync(CONTROL, request);
    if (count === 0) return undefined;
    line += request.toString('latin1', 0, count);
  }
  return line.trimEnd();
}

module.exports = { flush, hear, say, write };
