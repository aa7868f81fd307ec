'use strict';
// Runs once per toolchain.

const { readFileSync } = require('fs');
const v8 = require('v8');
const { makeBundle } = require('./bundles');
const { prepareDomLibrary } = require('./page/dom_library');

async function prepare() {
  await makeBundle('server', "require('./server');", ['esbuild'], async (compile) => {
    v8.setFlagsFromString('--no-lazy'); // compiles every function, without running any
    const script = compile();
    v8.setFlagsFromString('--lazy');
    return script;
  });
  await prepareDomLibrary(readFileSync(`${__dirname}/page/warm_up.html`, 'utf8'));
}

prepare();
