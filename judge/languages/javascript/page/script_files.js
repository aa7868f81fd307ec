'use strict';
// The sources behind a page's `<script src>`, which often names what a compiler would have made.

const { basename, dirname } = require('path');

const REFERENCE = /^\s*\/\/\/\s*<reference\s+path=["']([^"']+)["']/gm;

/** @typedef {import('../source/sources').Sources} Sources */

/**
 * Files in the order in which tsc joins them: each after those that it references.
 * @param {Sources} sources
 * @param {string[]} paths
 * @param {Set<string>} seen
 * @returns {string[]}
 */
function withReferences(sources, paths, seen = new Set()) {
  return paths.flatMap((path) => {
    if (seen.has(path) || path.endsWith('.d.ts')) return [];
    const referenced = [...sources.text(path).matchAll(REFERENCE)].flatMap(
      ([, name]) => sources.resolve(`./${name}`, dirname(path)) ?? [],
    );
    return [...withReferences(sources, referenced, seen.add(path)), path];
  });
}

/**
 * The files that tsconfig.json's `outFile` joins, if that is what `src` names.
 * @param {Sources} sources
 * @param {string} src
 */
function joinedFiles(sources, src) {
  const path = sources.named('tsconfig.json');
  if (!path) return undefined;
  // The file may have comments and trailing commas, so it is not JSON.
  const text = sources.text(path).replace(/^\s*\/[/*].*/gm, '');
  const [, outFile] = /"out(?:File)?"\s*:\s*"([^"]+)"/.exec(text) ?? [];
  if (!outFile || basename(outFile) !== basename(src)) return undefined;
  const [, list = ''] = /"files"\s*:\s*\[([^\]]*)\]/.exec(text) ?? [];
  const listed = [...list.matchAll(/"([^"]+)"/g)].flatMap(
    ([, name]) => sources.resolve(`./${name}`, dirname(path)) ?? [],
  );
  const all = sources.scripts.filter((file) => file.endsWith('.ts') && sources.isWork(file));
  return listed.length > 0 ? listed : all;
}

/**
 * @param {Sources} sources
 * @param {string} src
 * @param {string} page
 * @returns {string[]} in the order in which to run them
 */
function findScripts(sources, src, page) {
  // A bundle, or a file under `outDir`, that was not handed in stands for its source.
  const guesses = [`./${src}`, basename(src)];
  if (/bundle|(^|\/)(dist|build|out)\//.test(src)) guesses.push('index', 'main', 'app');
  const found = guesses.map((guess) => sources.resolve(guess, dirname(page))).find(Boolean);
  return withReferences(sources, joinedFiles(sources, src) ?? (found ? [found] : []));
}

module.exports = { findScripts };
