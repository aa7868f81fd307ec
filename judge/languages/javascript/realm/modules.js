'use strict';

const { dirname } = require('path');
const { pathToFileURL } = require('url');

/**
 * @typedef {import('../source/unit').Unit} Unit
 *
 * @typedef {object} Module
 * @property {any} exports
 * @property {string} filename
 * @property {string} id
 * @property {Module | null} parent
 * @property {Promise<void>} [evaluated] if it has a top-level await
 *
 * @typedef {object} Host
 * @property {(script: import('vm').Script) => any} evaluate
 * @property {(text: string) => any} parse JSON
 * @property {(name: string) => any} outside a built-in module or a package, if there is one
 */

/** The modules of one run, whether they were written as CommonJS or as ES modules. */
class Modules {
  /** @type {Record<string, Module>} */
  #cache = Object.create(null);
  /** @type {Module | undefined} */
  #main;

  /**
   * @param {import('../source/sources').Sources} sources
   * @param {Host} host
   */
  constructor(sources, host) {
    this.sources = sources;
    this.host = host;
  }

  /**
   * Runs a file as `node FILE` does. Gives a promise only where there is a top-level await.
   * @param {string} path
   */
  runMain(path) {
    this.#main = this.#create(path, null);
    return this.run(this.sources.unit(path), {}, this.#main);
  }

  /**
   * Runs a unit after the imports that it must wait for, if there are any.
   * @param {Unit} unit
   * @param {object} [hooks] more for the unit's `__simpan`
   * @param {Module} module
   * @returns {Promise<void> | undefined}
   */
  run(unit, hooks = {}, module = this.#create(unit.path, this.#stranger())) {
    const awaited = unit.traits.isModule ? this.#awaitedBy(unit.path, new Set([unit.path])) : [];
    if (awaited.length === 0) return this.#evaluate(unit, module, hooks);
    return (async () => {
      for (const path of awaited) await this.#load(path, module).evaluated;
      await this.#evaluate(unit, module, hooks);
    })();
  }

  /**
   * @param {string} path
   * @returns {Module | undefined}
   */
  loaded(path) {
    return this.#cache[path];
  }

  /**
   * @param {string} path of the file that calls it
   * @returns {(specifier: string) => any}
   */
  requireFrom(path) {
    /** @param {string} specifier */
    const resolve = (specifier) => this.sources.resolve(specifier, dirname(path));
    /** @param {string} specifier */
    const require = (specifier) => {
      if (/^(node:)?module$/.test(specifier)) return this.#moduleModule();
      const file = resolve(specifier);
      if (file) return this.#load(file, this.#cache[path]).exports;
      const found = this.host.outside(specifier);
      if (found !== undefined) return found;
      throw Object.assign(new Error(`Cannot find module '${specifier}'`), {
        code: 'MODULE_NOT_FOUND',
      });
    };
    return Object.assign(require, { main: this.#main, cache: this.#cache, resolve });
  }

  #moduleModule() {
    /** @param {string | URL} url */
    const createRequire = (url) => this.requireFrom(decodeURI(`${url}`.replace('file://', '')));
    return { createRequire };
  }

  /** The parent of what a driver loads, so that `!module.parent` is false. */
  #stranger() {
    return { exports: {}, filename: '', id: '', parent: null };
  }

  /**
   * The modules with a top-level await that `path` reaches, each after its own imports.
   * @param {string} path
   * @param {Set<string>} seen
   * @returns {string[]}
   */
  #awaitedBy(path, seen) {
    if (!this.sources.awaits) return [];
    return this.sources.importsOf(path).flatMap((next) => {
      if (seen.has(next)) return [];
      const before = this.#awaitedBy(next, seen.add(next));
      return this.sources.unit(next).traits.awaits ? [...before, next] : before;
    });
  }

  /**
   * @param {string} path
   * @param {Module | null} parent
   * @returns {Module}
   */
  #create(path, parent) {
    const id = parent ? path : '.';
    return (this.#cache[path] = { exports: this.host.parse('{}'), filename: path, id, parent });
  }

  /**
   * @param {string} path
   * @param {Module} parent
   */
  #load(path, parent) {
    if (path in this.#cache) return this.#cache[path];
    const module = this.#create(path, parent);
    try {
      if (path.endsWith('.json')) module.exports = this.host.parse(this.sources.text(path));
      else if (!/\.s?css$/.test(path)) this.#evaluate(this.sources.unit(path), module, {});
    } catch (error) {
      delete this.#cache[path];
      throw error;
    }
    return module;
  }

  /**
   * @param {Unit} unit
   * @param {Module} module
   * @param {object} hooks
   */
  #evaluate(unit, module, hooks) {
    const { path } = unit;
    const simpan = Object.assign(hooks, {
      meta: unit.traits.map && {
        url: pathToFileURL(path).href,
        filename: path,
        dirname: dirname(path),
        main: module === this.#main,
      },
      /** @param {Record<string, () => unknown>} getters */
      export(getters) {
        for (const [name, get] of Object.entries(getters)) {
          Object.defineProperty(module.exports, name, { get, enumerable: true });
        }
      },
    });
    const variables = [module.exports, this.requireFrom(path), module, path, dirname(path), simpan];
    const result = this.host
      .evaluate(unit.asFunction())(...variables)
      .call(module.exports);
    if (unit.traits.awaits) module.evaluated = result;
    return module.evaluated;
  }
}

module.exports = { Modules };
