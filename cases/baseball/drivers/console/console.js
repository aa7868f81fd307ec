'use strict';

const { format } = require('util');

/** A game that asks this often without an answer is not waiting for one. */
const UNANSWERED_QUESTIONS = 100;

/** The stand-in for `MissionUtils.Console`, and the questions that it has been asked. */
class Console {
  /** @type {((line: string) => void)[]} */
  #waiting = [];
  #unanswered = 0;
  /** Whether the game has started. Questions asked while it is imported take no input. */
  #playing = false;
  closed = false;

  /**
   * @param {import('./terminal').Terminal} terminal
   * @param {boolean} atOnce answers before `readLine` returns, as the course's own tests do
   */
  constructor(terminal, atOnce) {
    this.terminal = terminal;
    this.atOnce = atOnce;
    /** What the game imports. */
    this.library = {
      print: (/** @type {unknown} */ message) => terminal.show(`${format(message)}\n`),
      close: () => void (this.closed = true),
      /** @type {(query: string, callback: (line: string) => void) => void} */
      readLine: (query, callback) => {
        if (typeof callback !== 'function') throw new TypeError('readLine needs a callback.');
        this.#ask(query, callback);
      },
      readLineAsync: (query = '') => {
        /** @type {(line: string) => void} */
        let resolve = () => undefined;
        const line = new Promise((settle) => (resolve = settle));
        this.#ask(query, resolve);
        return line;
      },
    };
  }

  get isWaiting() {
    return this.#waiting.length > 0;
  }

  /** From now on questions are the game's. */
  begin() {
    this.#waiting = [];
    this.#playing = true;
  }

  /**
   * As in a terminal, the first question gets the line, and any asked meanwhile are lost.
   * @param {string} line
   */
  type(line) {
    this.#unanswered = 0;
    this.#waiting.splice(0)[0](line);
  }

  /**
   * @param {unknown} query
   * @param {(line: string) => void} callback
   */
  #ask(query, callback) {
    if (this.closed && this.terminal.state === 'quitting') return;
    this.closed = false;
    this.terminal.show(String(query ?? ''));
    const line = this.atOnce && this.#playing ? this.terminal.answer() : undefined;
    if (line !== undefined) return callback(line);
    if (++this.#unanswered > UNANSWERED_QUESTIONS) {
      throw new RangeError('The game asks for input again and again, and never waits for it.');
    }
    this.#waiting.push(callback);
  }
}

module.exports = { Console };
