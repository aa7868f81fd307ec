'use strict';
// A student's own trials: the statements that call their function when the file is loaded.

const walk = require('acorn-walk');
const { declaredBy, isFunction, nameOf, nodesIn } = require('./outline');

/** Among functions that are alike, the one that is called most is the entry. */
const REPEAT_WEIGHT = 1 / 64;

/**
 * @typedef {import('./outline').Node} Node
 * @typedef {import('./outline').Outline} Outline
 */

/**
 * The calls that running a node makes, with those of its callbacks but not of the functions that it
 * only defines. `list.map(f)` counts as a call of `f`.
 * @param {Node} root
 */
function callsIn(root) {
  /** @type {{name: string, values: Node[]}[]} */
  const calls = [];
  walk.recursive(root, undefined, {
    Function() {},
    CallExpression(/** @type {Node} */ { callee, arguments: values }, state, visit) {
      const name = nameOf(callee) ?? '';
      calls.push({ name, values });
      if (/^(map|forEach)$/.test(name) && values[0]?.name)
        calls.push({ name: values[0].name, values });
      for (const part of [callee, ...values]) visit(isFunction(part) ? part.body : part, state);
    },
  });
  return calls;
}

/**
 * @param {Node} node
 * @param {Set<string>} names
 */
const callsAny = (node, names) => callsIn(node).some(({ name }) => names.has(name));

/**
 * @param {Node} node
 * @returns {string[]}
 */
const variablesIn = (node) => nodesIn(node).flatMap((part) => part.name ?? []);

/**
 * The statements to leave out so that `entry` is first called by the driver, in fresh state.
 * @param {Outline} outline
 * @param {string} entry
 */
function trialsOf(outline, entry) {
  const { functions } = outline;
  const callers = new Set([entry]);
  for (const callee of callers) {
    const direct = functions.filter(({ value }) => callsAny(value.body, new Set([callee])));
    for (const { name } of direct) callers.add(name);
  }
  const work = functions.filter(({ name }) => name === entry || !callers.has(name));
  const needed = new Set([entry, ...work.flatMap(({ value }) => variablesIn(value))]);
  const entries = outline.definitions.filter(({ name }) => name === entry);

  const results = new Set();
  return outline.statements.filter((statement) => {
    const { start, end, type } = statement;
    const isWork =
      /^(Function|Class)Declaration$/.test(type) ||
      entries.some(({ value }) => isFunction(value) && start <= value.start && value.end <= end) ||
      declaredBy(statement).some((name) => needed.has(name));
    const usesResult = () => results.size > 0 && variablesIn(statement).some((v) => results.has(v));
    if (isWork || !(callsAny(statement, callers) || usesResult())) return false;
    for (const name of declaredBy(statement)) results.add(name);
    return true;
  });
}

/**
 * The submission's own functions that its trials call for a result, the likeliest entry first. A
 * function that takes or returns nothing is a test, so what it calls is taken instead.
 * @param {Outline[]} outlines
 */
function triedFunctions(outlines) {
  const functions = outlines.flatMap((outline) => outline.functions);
  /** @type {Map<string, number>} */
  const weights = new Map();
  const bodies = new Set(outlines.flatMap((outline) => outline.statements));
  for (const body of bodies) {
    for (const { name, values } of callsIn(body)) {
      const called = functions.find((defined) => defined.name === name)?.value;
      if (!called) continue;
      const weight = weightOf(called, values);
      if (weight > 0) weights.set(name, Math.max(weights.get(name) ?? 0, weight) + REPEAT_WEIGHT);
      else bodies.add(called.body);
    }
  }
  return [...weights].sort((left, right) => right[1] - left[1]).map(([name]) => name);
}

/**
 * How much a call looks like a trial: most if it passes one literal list, and not at all (0) if it
 * gives no result.
 * @param {Node} called a function
 * @param {Node[]} values its arguments
 */
function weightOf(called, values) {
  let returns = called.expression;
  walk.recursive(called.body, undefined, {
    Function() {},
    ReturnStatement: ({ argument }) => (returns ||= Boolean(argument)),
  });
  const isMethodOfData =
    values.length === 0 && nodesIn(called).some((n) => n.type === 'ThisExpression');
  const prints = nameOf(called.body.callee?.object) === 'console';
  if (!returns || prints) return 0;
  if (values.length === 0) return isMethodOfData ? 1 : 0;
  const isData = /^(Array|Object)Expression$/.test(values[0].type);
  return 2 + Number(isData) + 2 * Number(called.params.length === 1);
}

module.exports = { trialsOf, triedFunctions };
