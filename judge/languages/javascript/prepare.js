'use strict';
// Runs once per toolchain.

const { prepare } = require('./page/dom_library');

const PAGE = `<!doctype html><title>Page</title><style>p { display: none }</style>
<form><input id="field"><button>Go</button></form><p class="a b"></p><script>0</script>`;

prepare(async ({ jsdom }) => {
  const virtualConsole = new jsdom.VirtualConsole();
  const { window } = new jsdom.JSDOM(PAGE, { runScripts: 'dangerously', virtualConsole });
  await new Promise((resolve) => window.addEventListener('load', resolve));
  window.document.querySelector('button')?.click();
  window.document.body.innerHTML = '<b style="display: block">Done</b>';
  window.close();
});
