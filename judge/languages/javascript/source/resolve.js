'use strict';
// Finds an import as the students' own machines do: a bundler or Jest adds extensions, TypeScript
// reads `.js` as `.ts`, and Windows and macOS ignore letter case.

const { isBuiltin } = require('module');
const { resolve: absolute } = require('path');

const ENDINGS = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs', '.json', '/index.ts', '/index.js'];

/** @param {string} path */
const fold = (path) => path.normalize().toLowerCase();

/** @param {string} path */
function spellingsOf(path) {
  return [path.replace(/\.([cm]?)js$/, '.$1ts'), path, ...ENDINGS.map((ending) => path + ending)];
}

/**
 * @param {string} path
 * @param {string[]} files
 */
function findPath(path, files) {
  const spellings = spellingsOf(path);
  const exact = spellings.find((spelling) => files.includes(spelling));
  return exact ?? findBy(spellings, files, (file, spelling) => file === spelling);
}

/**
 * @param {string[]} spellings
 * @param {string[]} files
 * @param {(file: string, spelling: string) => boolean} matches is given both in lower case
 */
function findBy(spellings, files, matches) {
  const folded = files.map(fold);
  const indices = spellings
    .map(fold)
    .map((name) => folded.findIndex((file) => matches(file, name)));
  return files[indices.find((index) => index >= 0) ?? -1];
}

/**
 * @param {string} specifier
 * @param {string} folder the importer's
 * @param {string[]} files
 * @returns {string | undefined}
 */
function resolve(specifier, folder, files) {
  if (isBuiltin(specifier)) return undefined;
  const path = decodeURI(specifier.replace(/^file:\/\/|\?.*/g, '').replace(/%(?!\w\w)/g, '%25'));
  const slashed = path.replaceAll('\\', '/');
  if (/^\.\.?(\/|$)/.test(slashed)) return findPath(absolute(folder, slashed), files);
  const found = slashed.startsWith('/') ? findPath(slashed, files) : undefined;
  // From a web server's root, a `baseUrl`, or an alias such as `$lib/` or `@/`.
  const tail = `/${slashed.replace(/^([@~]?\/|[$#])/, '')}`;
  return found ?? findBy(spellingsOf(tail), files, (file, spelling) => file.endsWith(spelling));
}

module.exports = { resolve };
