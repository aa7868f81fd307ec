'use strict';
// Picks the entry out of a loaded file.

const { toString } = Function.prototype;

/** @typedef {[name: string, value: any]} Named */

/** @param {unknown} value */
const isClass = (value) => typeof value === 'function' && /^class\b/.test(toString.call(value));

/** @param {unknown} value */
const isCallable = (value) => typeof value === 'function' && !isClass(value);

/**
 * A file's exports and top-level variables, leaving out those that it never got to set.
 * @param {any} exported
 * @param {[string, () => unknown][]} variables
 * @param {string} stem the file's name, which its main export goes by too
 * @returns {Named[]}
 */
function valuesOf(exported, variables, stem) {
  const main = () => (exported?.__esModule ? exported.default : exported);
  /** @type {[string, () => unknown][]} */
  const getters = Object.keys(exported ?? {}).map((name) => [name, () => exported[name]]);
  /** @type {[string, () => unknown][]} */
  const aliases = [
    [stem, main],
    ['default', main],
  ];
  return [...aliases, ...getters, ...variables].flatMap(([name, get]) => {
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

  /** Makes the next call go to a new instance. */
  renew() {
    this.#receiver = undefined;
  }

  /** @param {unknown[]} values */
  invoke(values) {
    if ('receiver' in this.home) return this.home.receiver[this.member](...values);
    const { maker } = this.home;
    // As in `new Calculator(commands).run()`.
    const takesValues = maker.length > 0 && maker.prototype?.[this.member]?.length === 0;
    const given = takesValues ? values : [];
    if (takesValues) this.renew();
    this.#receiver ??= maker.prototype ? new maker(...given) : maker();
    return this.#receiver[this.member](...values);
  }
}

/**
 * @param {Named[]} values from `valuesOf`
 * @param {string | undefined} holder
 * @param {string} member
 */
function entryAmong(values, holder, member) {
  if (member === 'default') {
    const [, value] = values.find(([name]) => name === member) ?? [];
    const isAnonymous = isCallable(value) && /^(stdin_default|exports)?$/.test(value.name);
    return isAnonymous ? new Entry(member, { receiver: { default: value } }) : undefined;
  }
  const [, plain] =
    values.slice(2).find(([name, value]) => name === member && isCallable(value)) ?? [];
  if (plain && !holder) return new Entry(member, { receiver: { [member]: plain } });

  for (const [name, value] of values) {
    if (holder && name.toLowerCase() !== holder.toLowerCase()) continue;
    if (!holder && isCallable(value) && value.name === member) {
      return new Entry(member, { receiver: { [member]: value } });
    }
    if (isCallable(value[member])) return new Entry(member, { receiver: value });
    if (mayMake(value, member)) return new Entry(member, { maker: value });
  }
  return undefined;
}

module.exports = { Entry, entryAmong, valuesOf };
