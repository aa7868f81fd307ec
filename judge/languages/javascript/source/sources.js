'use strict';

const fs = require('fs');
const { basename, join, relative } = require('path');
const { forgetHeapFlag } = require('../bundles');
const { resolve } = require('./resolve');
const { Unit } = require('./unit');

const SOURCE = /(?<!\.d)\.[cm]?[jt]s$/;
const NOT_THE_WORK =
  /(^|\/)(__tests__|tests?|cypress|coverage|dist|build)\/|[.-](test|spec|config|min)\.|(^|\/)\./;
const BACKUP = /(^|\/)(old|bak|backups?)\//i;

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesUnder(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return [path];
    return /^(\.|node_modules$)/.test(entry.name) ? [] : filesUnder(path);
  });
}

/** A submission's files. Nothing here runs them. */
class Sources {
  /** @type {Map<string, Unit>} */
  #units = new Map();
  /** @type {Map<string, string>} */
  #texts = new Map();
  /** @type {Map<string, string | undefined>} */
  #resolved = new Map();
  /** Whether any file has a top-level await. */
  awaits = false;

  /** @param {string} root */
  constructor(root) {
    this.root = root;
    /** @param {string} path */
    const rank = (path) => (this.isWork(path) ? 0 : 1000) + path.split('/').length;
    /** Absolute paths: the work before its tests, and shallow before deep. */
    this.files = filesUnder(root)
      .sort()
      .sort((left, right) => rank(left) - rank(right));
    /** Those that are JavaScript or TypeScript, but not what was compiled from another. */
    this.scripts = this.files.filter((path) => SOURCE.test(path) && this.resolve(path) === path);
  }

  /**
   * Compiles every script, and starts esbuild only if one needs it.
   * @param {string} root
   */
  static async read(root) {
    const sources = new Sources(root);
    await sources.add(sources.scripts.map((path) => [path, sources.text(path)]));
    return sources;
  }

  /** @param {[path: string, text: string][]} scripts */
  async add(scripts) {
    const foreign = scripts.filter(([path, text]) => {
      const unit = new Unit(path, text);
      this.#units.set(path, unit);
      return path.endsWith('ts') || /\bimport\s*\(/.test(text) || unit.problem();
    });
    if (foreign.length === 0) return;
    forgetHeapFlag();
    for (const unit of await require('./translate').translateAll(foreign)) {
      this.#units.set(unit.path, unit);
      this.awaits ||= Boolean(unit.traits.awaits);
    }
  }

  /** @param {string} path */
  text(path) {
    const text =
      this.#texts.get(path) ??
      fs
        .readFileSync(path, 'utf8')
        .replace(/^\uFEFF/, '')
        .replace(/^#!/, '//');
    this.#texts.set(path, text);
    return text;
  }

  /** @param {string} path */
  unit(path) {
    const unit = this.#units.get(path) ?? new Unit(path, this.text(path));
    this.#units.set(path, unit);
    return unit;
  }

  /** @param {string} path */
  name(path) {
    return relative(this.root, path);
  }

  /**
   * False for tests, configuration, build output and backups.
   * @param {string} path
   */
  isWork(path) {
    return !NOT_THE_WORK.test(this.name(path)) && !BACKUP.test(this.name(path));
  }

  /**
   * The shallowest file of this name, in any letter case.
   * @param {string} name
   */
  named(name) {
    return this.files.find((path) => basename(path).toLowerCase() === name);
  }

  /**
   * The file that an import means.
   * @param {string} specifier
   * @param {string} [folder] the importer's
   */
  resolve(specifier, folder = this.root) {
    const key = `${folder}\0${specifier}`;
    if (!this.#resolved.has(key)) this.#resolved.set(key, resolve(specifier, folder, this.files));
    return this.#resolved.get(key);
  }

  /**
   * The files that one imports by a literal name.
   * @param {string} path
   */
  importsOf(path) {
    if (path.endsWith('.json')) return [];
    const calls = this.unit(path).code.matchAll(/\brequire\(\s*["'`]([^"'`]+)["'`]\s*\)/g);
    return [...calls].flatMap(([, specifier]) => this.resolve(specifier, join(path, '..')) ?? []);
  }

  /**
   * A stack frame as `at name (file:line)` in the student's own text; nothing if it is not theirs.
   * @param {string} frame
   */
  locate(frame) {
    const [, name, path, line, column] = /at (?:(.*?) \()?(\/.*):(\d+):(\d+)\)?$/.exec(frame) ?? [];
    const unit = this.#units.get(path);
    if (!unit) return undefined;
    let number = Number(line);
    if (unit.traits.map) {
      const map = new (require('module').SourceMap)(JSON.parse(unit.traits.map));
      const entry = map.findEntry(number - 1, Number(column) - 1);
      if (!('originalLine' in entry)) return undefined;
      number = entry.originalLine + 1;
    }
    const place = `${this.name(path)}:${number}`;
    return !name || name.includes('<anonymous>') ? `    at ${place}` : `    at ${name} (${place})`;
  }
}

module.exports = { Sources };
