'use strict';
// jsdom takes a second to load from its many files. So `prepare` bundles it, and keeps the code
// that V8 compiled for it while opening a page.

const fs = require('fs');
const { join } = require('path');
const vm = require('vm');
const { settings } = require('../settings');

const BUNDLE = join(settings.prepared, 'dom.js');
const CODE_CACHE = join(settings.prepared, 'dom.cache');

/** @typedef {{jsdom: typeof import('jsdom'), parse5: typeof import('parse5')}} DomLibrary */

/** @param {Buffer} [cachedData] */
function evaluate(cachedData) {
  const script = new vm.Script(fs.readFileSync(BUNDLE, 'latin1'), { filename: BUNDLE, cachedData });
  const module = { exports: /** @type {DomLibrary} */ ({}) };
  // Without `require.resolve`, jsdom does not look for its worker for synchronous requests.
  script.runInThisContext()(module, (/** @type {string} */ name) => require(name));
  return { script, library: module.exports };
}

/** @param {(library: DomLibrary) => Promise<void>} exercise uses what is worth compiling */
async function prepare(exercise) {
  await require('esbuild').build({
    stdin: {
      contents: "module.exports = { jsdom: require('jsdom'), parse5: require('parse5') };",
      resolveDir: __dirname,
    },
    bundle: true,
    platform: 'node',
    external: ['canvas', './xhr-sync-worker.js'],
    minifyWhitespace: true,
    legalComments: 'none',
    banner: { js: '(function (module, require) {' },
    footer: { js: '})' },
    outfile: BUNDLE,
  });
  const { script, library } = evaluate();
  await exercise(library);
  fs.writeFileSync(CODE_CACHE, script.createCachedData());
}

function load() {
  return evaluate(fs.readFileSync(CODE_CACHE)).library;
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
