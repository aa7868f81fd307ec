'use strict';
// jsdom takes a second to load from its many files. So `prepare` bundles it, and keeps the code
// that V8 compiled for it while opening a page.

const fs = require('fs');
const { join } = require('path');
const v8 = require('v8');
const vm = require('vm');
const { settings } = require('../settings');
const { deferInterfaces, leafInterfaces } = require('./lazy_interfaces');

const BUNDLE = join(settings.prepared, 'dom.js');
const CODE_CACHE = join(settings.prepared, 'dom.cache');
const LEAVES = join(settings.prepared, 'leaves.json');
/** What jsdom imports only to use the network or a real canvas. It is given nothing for them. */
// prettier-ignore
const LEFT_OUT = [
  'canvas', 'child_process', 'http', 'http-proxy-agent', 'https', 'https-proxy-agent', 'ws', 'zlib',
  './xhr-sync-worker.js',
];
const PARTS = {
  jsdom: 'jsdom',
  parse5: 'parse5',
  interfaces: 'jsdom/lib/jsdom/living/interfaces',
};

/**
 * @typedef {object} DomLibrary
 * @property {typeof import('jsdom')} jsdom
 * @property {typeof import('parse5')} parse5
 * @property {Parameters<typeof deferInterfaces>[0]} interfaces
 */

/** @param {string} name */
function requireForBundle(name) {
  if (name === 'canvas') return null;
  return LEFT_OUT.includes(name) ? {} : require(name);
}

/** @param {Buffer} [cachedData] */
function evaluate(cachedData) {
  const script = new vm.Script(fs.readFileSync(BUNDLE, 'latin1'), { filename: BUNDLE, cachedData });
  const module = { exports: /** @type {DomLibrary} */ ({}) };
  script.runInThisContext()(module, requireForBundle);
  return { script, library: module.exports };
}

/** @param {(library: DomLibrary) => Promise<void>} exercise uses what is worth compiling */
async function prepare(exercise) {
  const parts = Object.entries(PARTS).map(
    ([name, path]) => `exports.${name} = require('${path}');`,
  );
  await require('esbuild').build({
    stdin: { contents: parts.join(''), resolveDir: __dirname },
    bundle: true,
    platform: 'node',
    external: LEFT_OUT,
    minifyWhitespace: true,
    legalComments: 'none',
    banner: { js: '(function (module, require) { const { exports } = module;' },
    footer: { js: '})' },
    outfile: BUNDLE,
  });
  const { script, library } = evaluate();
  await exercise(library);
  fs.writeFileSync(CODE_CACHE, script.createCachedData());
  fs.writeFileSync(LEAVES, JSON.stringify(leafInterfaces(new library.jsdom.JSDOM().window)));
}

function load() {
  // V8 refuses code that was compiled under other flags. This one has done its work at start-up.
  v8.setFlagsFromString('--max-old-space-size=0');
  const { library } = evaluate(fs.readFileSync(CODE_CACHE));
  deferInterfaces(library.interfaces, require(LEAVES));
  // Each window has classes of its own, so optimised code would be thrown away with each page.
  v8.setFlagsFromString('--no-opt');
  return library;
}

/**
 * A window's `vm` context. jsdom's own getter works only once the page's scripts have run.
 * @param {import('jsdom').DOMWindow} window
 * @returns {vm.Context}
 */
function contextOf({ document }) {
  const inner = Object.getOwnPropertySymbols(document).find((key) => key.description === 'impl');
  return Reflect.get(document, inner ?? '')._global;
}

module.exports = { contextOf, load, prepare };
