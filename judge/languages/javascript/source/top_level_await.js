'use strict';
// esbuild refuses to turn a module with a top-level await into CommonJS. So the module's body goes
// through it inside an async function, which is then taken off again. No line moves.

const acorn = require('acorn');

const OPENING = /^\(async function __simpanBody\(\) \{$/m;
const CLOSING = /^\}\)\(__simpanEnd\);$/m;

/** @param {acorn.ExportNamedDeclaration} list */
function gettersOf({ specifiers }) {
  /** @param {acorn.Identifier | acorn.Literal} node */
  const nameOf = (node) => (node.type === 'Identifier' ? node.name : node.raw);
  return specifiers.map(({ exported, local }) => `${nameOf(exported)}: () => ${nameOf(local)},`);
}

/** @param {string} code a module as esbuild prints it, with all its exports in one list */
function hideAwaits(code) {
  const { body: statements } = acorn.parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
  let imports = '';
  let getters = '';
  let body = '';
  let end = 0;
  for (const statement of statements) {
    const text = code.slice(statement.start, statement.end);
    body += code.slice(end, statement.start);
    end = statement.end;
    if ('source' in statement && statement.source) {
      imports += text.replaceAll('\n', ' ');
    } else if (statement.type === 'ExportNamedDeclaration') {
      getters += gettersOf(statement).join('');
    } else {
      body += text;
      continue;
    }
    body += text.replace(/./g, ' ');
  }
  const opening = `${imports} export {}; (async function __simpanBody() {`;
  return `${opening} __simpan.export({${getters}}); ${body} })(__simpanEnd);${code.slice(end)}`;
}

/** @param {string} code */
function revealAwaits(code) {
  return code.replace(OPENING, '').replace(CLOSING, '');
}

module.exports = { hideAwaits, revealAwaits };
