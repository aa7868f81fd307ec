'use strict';
// jsdom defines some 200 classes anew for every window, which is most of what a window costs. A
// page uses a tenth of them, so here each is defined when it is first asked for.

const REGISTRY = Symbol.for('[webidl2js] constructor registry');

/**
 * @param {object} owner
 * @param {string} name
 * @param {unknown} value
 */
function assign(owner, name, value) {
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

/**
 * @param {any} window
 * @param {string} name
 * @param {() => void} install puts the class in the window and in its registry
 */
function defer(window, name, install) {
  const registry = window[REGISTRY];
  const get = () => {
    // The page may have taken the name for something of its own.
    const current = Object.getOwnPropertyDescriptor(window, name);
    install();
    if (current && current.get !== get) Object.defineProperty(window, name, current);
    return registry[name];
  };
  for (const owner of [window, registry]) {
    const set = (/** @type {unknown} */ value) => assign(owner, name, value);
    Object.defineProperty(owner, name, { get, set, configurable: true });
  }
}

/**
 * The classes that can wait: those that no other extends.
 * @param {any} window
 */
function leafInterfaces(window) {
  const classes = Object.entries(window[REGISTRY]).filter(([name]) => /^\w+$/.test(name));
  const parents = new Set(classes.map(([, value]) => Object.getPrototypeOf(value)));
  return classes.filter(([, value]) => !parents.has(value)).map(([name]) => name);
}

/**
 * @param {{getInterfaceWrapper(name: string): any}} interfaces jsdom's table of them
 * @param {string[]} names
 */
function deferInterfaces(interfaces, names) {
  for (const name of names) {
    const wrapper = interfaces.getInterfaceWrapper(name);
    const { install } = wrapper;
    wrapper.install = (/** @type {any} */ window, /** @type {string[]} */ scopes) => {
      if (!window[REGISTRY])
        install(window, scopes); // the first makes the registry
      else defer(window, name, () => install(window, scopes));
    };
  }
}

module.exports = { deferInterfaces, leafInterfaces };
