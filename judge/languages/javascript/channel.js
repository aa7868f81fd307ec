'use strict';
// The descriptors that lead to the judge: standard output, standard error and the control socket.

const { readSync, writeSync } = require('fs');

const CONTROL = 3;
const FLUSH_BYTES = 1 << 14;

const request = Buffer.alloc(4096);
/** @type {Buffer[]} */
let unsent = [];
let unsentBytes = 0;

/**
 * @param {number} descriptor
 * @param {Buffer} bytes
 */
function send(descriptor, bytes) {
  for (let sent = 0; sent < bytes.length;) sent += writeSync(descriptor, bytes, sent);
}

function flush() {
  const bytes = Buffer.concat(unsent);
  unsent = [];
  unsentBytes = 0;
  send(1, bytes);
}

/**
 * Standard output is buffered until the next `say` or `flush`.
 * @param {number} descriptor 1 or 2
 * @param {string | Uint8Array} data
 */
function write(descriptor, data) {
  const bytes = Buffer.from(data);
  if (descriptor !== 1) return send(descriptor, bytes);
  unsent.push(bytes);
  unsentBytes += bytes.length;
  if (unsentBytes >= FLUSH_BYTES) flush();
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
