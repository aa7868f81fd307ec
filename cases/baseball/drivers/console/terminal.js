'use strict';

const { stripVTControlCharacters } = require('util');
const {
  REFUSAL,
  isBareHint,
  isHint,
  isNumber,
  tellsOfWin,
  transcribe,
} = require('../shared/hints');

const RESTART = '1';
const QUIT = '2';
const RESTART_QUESTION = /\b1\b.*\b2\b/;
const FAULT = /^(Type|Reference|Syntax|Range)Error$/;

/** The person at the keyboard: reads what the game prints, and decides what to type. */
class Terminal {
  /** @type {'starting' | 'guessing' | 'quitting' | 'over'} */
  state = 'starting';
  #unread = '';
  #guess = '';
  /** @type {Set<string>} What the game said before any guess. */
  #prompts = new Set();

  /** @param {import('../shared/match').Match} match */
  constructor(match) {
    this.match = match;
  }

  /** @param {string} text */
  show(text) {
    if (this.state === 'over') return;
    this.#unread += text;
    this.match.note(text);
  }

  /** The line to type, now that the game asks for one; nothing once the match is over. */
  answer() {
    const line = this.#decide();
    if (line === undefined) this.state = 'over';
    else this.match.note(`${line}\n`);
    return line;
  }

  /** The game has ended, or waits for something other than input. */
  hearEnd() {
    const untyped = this.state === 'quitting' ? undefined : this.#decide();
    if (untyped !== undefined && this.state !== 'quitting') {
      this.match.complaint = 'the game ended, and asked for no more input';
    }
    this.state = 'over';
  }

  /** @param {any} error */
  hearThrow(error) {
    if (this.state === 'over') return;
    const guess = this.#guess;
    const hints = this.#read().filter(isHint);
    const won = hints.length > 0 && tellsOfWin(hints);
    const isCrash = isNumber(guess) && (won || FAULT.test(error?.name));
    if (this.state !== 'guessing' || isCrash) this.match.crash = { error };
    else this.match.note(`${error}\n`);
    if (this.state === 'guessing') {
      const said = hints.length > 0 ? transcribe(hints, won) : [];
      this.match.turns.push({ guess, won, lines: isCrash ? said : [...said, REFUSAL] });
    }
    this.state = 'over';
  }

  #decide() {
    const { match, state } = this;
    if (state === 'quitting') match.complaint = `the game goes on after ${QUIT}`;
    if (state === 'quitting' || state === 'over') return undefined;
    const lines = this.#read();
    if (state === 'starting' && match.turns.length === 0) this.#prompts = new Set(lines);
    if (state === 'guessing' && this.#endTurn(lines)) {
      this.state = match.nextGame() ? 'starting' : 'quitting';
      return this.state === 'starting' ? RESTART : QUIT;
    }
    const guess = match.nextGuess();
    this.state = 'guessing';
    this.#guess = guess ?? '';
    return guess;
  }

  /**
   * True for a win.
   * @param {string[]} lines
   */
  #endTurn(lines) {
    const asksToRestart = !lines.some(isHint) && lines.some((line) => RESTART_QUESTION.test(line));
    const won = tellsOfWin(lines) || asksToRestart;
    const isWin = won && (isNumber(this.#guess) || lines.some(isHint));
    this.match.turns.push({ guess: this.#guess, won: isWin, lines: transcribe(lines, isWin) });
    return isWin;
  }

  /** The new lines that are not the game's usual prompts. */
  #read() {
    const lines = stripVTControlCharacters(this.#unread).split('\n');
    this.#unread = '';
    const isPrompt = (/** @type {string} */ line) => this.#prompts.has(line) && !isBareHint(line);
    return lines.map((line) => line.trimEnd()).filter((line) => line && !isPrompt(line));
  }
}

module.exports = { Terminal };
