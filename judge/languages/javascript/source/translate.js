'use strict';
// TypeScript and ES modules become CommonJS file by file, so that an import of a name that nobody
// exports harms nothing, and either module system can load the other.

const esbuild = require('esbuild');
const { Unit } = require('./unit');

const QUOTED_COLUMNS = 160;

/** @type {esbuild.TransformOptions} */
const OPTIONS = {
  target: `node${process.versions.node}`,
  charset: 'utf8',
  logLevel: 'silent',
  sourcemap: 'external',
  sourcesContent: false,
  supported: { 'dynamic-import': false },
  define: { 'import.meta': '__simpan.meta' },
  // As under every `target` before ES2022, which most students' tsconfig.json has.
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
};

/**
 * @param {string} path
 * @param {esbuild.Message} message
 */
function quote(path, { text, location }) {
  if (!location) return `${path}: ${text}`;
  const before = Buffer.from(location.lineText).subarray(0, location.column).toString();
  const line = location.lineText.slice(0, QUOTED_COLUMNS);
  return `${path}:${location.line}:${before.length + 1}: ${text}\n${line}`;
}

/**
 * @param {string} path
 * @param {string} text
 * @param {esbuild.TransformOptions} options
 */
async function translateModule(path, text, options) {
  /** @param {string} source */
  const toCommonJs = (source) => esbuild.transform(source, { ...options, format: 'cjs' });
  try {
    const { code, map } = await toCommonJs(text);
    return new Unit(path, `'use strict';${code}`, { isModule: true, map });
  } catch {
    // Only a top-level await is allowed in a module but not in CommonJS.
    const { hideAwaits, revealAwaits } = require('./top_level_await');
    const plain = await esbuild.transform(text, { ...options, format: 'esm', sourcemap: 'inline' });
    const { code, map } = await toCommonJs(hideAwaits(plain.code));
    const traits = { isModule: true, awaits: true, map };
    return new Unit(path, `'use strict';${revealAwaits(code)}`, traits);
  }
}

/**
 * @param {string} path
 * @param {string} text
 */
async function translate(path, text) {
  /** @type {esbuild.TransformOptions} */
  const options = { ...OPTIONS, loader: /\.[cm]?ts$/.test(path) ? 'ts' : 'js' };
  try {
    const { code, map } = await esbuild.transform(text, options);
    const script = new Unit(path, code, { map });
    return script.problem() ? await translateModule(path, text, options) : script;
  } catch (error) {
    const { errors } = /** @type {esbuild.TransformFailure} */ (error);
    if (!errors) throw error;
    return new Unit(path, '', { problem: quote(path, errors[0]) });
  }
}

/** @param {[path: string, text: string][]} files */
async function translateAll(files) {
  const units = await Promise.all(files.map(([path, text]) => translate(path, text)));
  await stopEsbuild();
  return units;
}

/** Its process must be gone before the first case, or it would count as the student's. */
async function stopEsbuild() {
  await esbuild.stop();
  await new Promise((resolve) => setImmediate(resolve));
}

module.exports = { translateAll };
