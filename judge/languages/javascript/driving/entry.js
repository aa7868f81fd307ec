'use strict';
// Picks the entry out of a loaded file.

const { Ending, Undriven } = require('../endings');
const { stemOf } = require('../source/main_file');

const NAMELESS = /^(stdin_default)?$/; // esbuild's name for `export default () => ...`
const { toString } = Function.prototype;

/** @typedef {[name: string, value: any]} Named */

/** @param {unknown} value */
const isClass = (value) => typeof value === 'function' && /^class\b/.test(toString.call(value));

/** @param {unknown} value */
const isCallable = (value) => typeof value === 'function' && !isClass(value);

/**
 * A file's main export as `default`, then its other exports and its top-level variables, leaving out
 * those that it never got to set.
 * @param {any} exported
 * @param {[string, () => unknown][]} variables
 * @returns {Named[]}
 */
function valuesOf(exported, variables) {
  /** @type {typeof variables} */
  const getters = Object.keys(exported ?? {}).map((name) => [name, () => exported[name]]);
  getters.unshift(['default', () => (exported?.__esModule ? exported.default : exported)]);
  return [...getters, ...variables].flatMap(([name, get]) => {
    try {
      const value = get();
      return Object(value) === value ? [/** @type {Named} */ ([name, value])] : [];
    } catch {
      return [];
    }
  });
}

/**
 * Whether what a class or a function makes may have this method.
 * @param {any} maker
 * @param {string} member
 */
function mayMake(maker, member) {
  if (typeof maker !== 'function') return false;
  const own = new RegExp(`(this\\.|[^.\\w])${member.replaceAll('$', '\\$')}\\b`);
  return member in (maker.prototype ?? {}) || own.test(toString.call(maker));
}

/** A function, or a method with what it belongs to. */
class Entry {
  /** @type {any} */
  #receiver;

  /**
   * @param {string} member
   * @param {{receiver: any} | {maker: any}} home an object that has it, or what makes one
   */
  constructor(member, home) {
    this.member = member;
    this.home = home;
  }

  /** @param {unknown[]} values */
  invoke(values) {
    const { home, member } = this;
    if ('receiver' in home) return home.receiver[member](...values);
    // As in `new Calculator(commands).run()`.
    if (home.maker.length > 0 && home.maker.prototype?.[member]?.length === 0) {
      return new home.maker(...values)[member](...values);
    }
    this.#receiver ??= instanceOf(home.maker);
    if (typeof this.#receiver?.[member] !== 'function') {
      const { name } = home.maker;
      throw new Undriven(
        `Looked for ${member} in what ${name} makes, and found no such method. Make it one.`,
      );
    }
    return this.#receiver[member](...values);
  }
}

/** @param {any} maker a class, a constructor function or a factory */
function instanceOf(maker) {
  try {
    return maker.prototype ? new maker() : maker();
  } catch (error) {
    // It wants arguments that only the student knows. Its methods may do without them.
    if (maker.length > 0 && isClass(maker) && !(error instanceof Ending)) {
      return Object.create(maker.prototype);
    }
    throw error;
  }
}

/**
 * @param {Named[]} values from `valuesOf`
 * @param {import('../source/entry_files').Candidate} candidate
 */
function entryAmong(values, { unit, holder, member }) {
  /** @type {(name: string, value: any) => boolean} */
  const isItself = (name, value) =>
    member === 'default'
      ? name === member && NAMELESS.test(value.name)
      : name === member || value.name === member;
  const [, plain] = values.find(([name, v]) => isCallable(v) && isItself(name, v)) ?? [];
  if (plain && !holder) return new Entry(member, { receiver: { [member]: plain } });
  if (member === 'default') return undefined;

  for (const [name, value] of values) {
    // A main export goes by the name of its file too.
    const names = name === 'default' ? [stemOf(unit.path), value.name] : [name];
    if (holder && !names.some((own) => `${own}`.toLowerCase() === holder.toLowerCase())) continue;
    if (isCallable(value[member])) return new Entry(member, { receiver: value });
    if (mayMake(value, member)) return new Entry(member, { maker: value });
  }
  return undefined;
}

module.exports = { Entry, entryAmong, valuesOf };
