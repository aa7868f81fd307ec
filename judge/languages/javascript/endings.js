'use strict';
// The ways in which a case ends, other than by running to its end.

const { inspect, types } = require('util');
const { say, write } = require('./channel');

const SHOWN_FRAMES = 6;

/** Thrown through the student's code and the driver's, up to the reply. */
class Ending {
  /** @param {string} reply */
  constructor(reply) {
    this.reply = reply;
  }
}

class Exited extends Ending {
  /** @param {number} status */
  constructor(status) {
    super(`exit ${status}`);
    this.status = status;
  }
}

class Undriven extends Ending {
  /** @param {string} message what was looked for, what was found and what to change */
  constructor(message) {
    super(`skip ${message}`);
  }
}

class Broken extends Ending {
  /** @param {string} message */
  constructor(message) {
    super(`broken ${message}`);
    this.message = message;
  }
}

/**
 * Asks for a process of its own for each case. The student's code cannot catch this.
 * @returns {never}
 */
function goCold() {
  say('cold');
  process.exit(0);
}

/**
 * An uncaught error, with only those stack frames that are the student's.
 * @param {unknown} error
 * @param {import('./source/sources').Sources} sources
 */
function describe(error, sources) {
  if (!types.isNativeError(error)) return `Uncaught ${inspect(error)}\n`;
  const frames = String(error.stack)
    .split('\n')
    .filter((line) => /^\s+at /.test(line))
    .flatMap((line) => sources.locate(line) ?? []);
  return [`${error.name}: ${error.message}`, ...frames.slice(0, SHOWN_FRAMES), ''].join('\n');
}

/**
 * The reply to a case that ended by throwing. A crash is described on standard error.
 * @param {unknown} error
 * @param {import('./source/sources').Sources} sources
 */
function replyTo(error, sources) {
  if (error instanceof Ending) return error.reply;
  write(2, describe(error, sources));
  return 'exit 1';
}

module.exports = { Broken, Ending, Exited, Undriven, describe, goCold, replyTo };
