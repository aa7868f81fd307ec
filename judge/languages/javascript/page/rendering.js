'use strict';
// What a person would see. jsdom lays nothing out, and its getComputedStyle takes milliseconds.

const BLOCKS =
  /^(DIV|P|H[1-6]|LI|UL|OL|TR|TABLE|SECTION|ARTICLE|FORM|HEADER|FOOTER|PRE|HR|BUTTON)$/;
const UNSEEN = /^(SCRIPT|STYLE|TEMPLATE|NOSCRIPT)$/;
const IMPORTANT = 1e9;
const INLINE = 1e6;

/** @param {string} selector */
function specificityOf(selector) {
  const count = (/** @type {RegExp} */ pattern) => selector.match(pattern)?.length ?? 0;
  return count(/#/g) * 1e4 + count(/[.[]|:(?!not)/g) * 100 + count(/(^|[\s>+~])[a-z]/gi);
}

/**
 * @param {Element} element
 * @param {string} selector
 */
function matches(element, selector) {
  try {
    return element.matches(selector);
  } catch {
    return false;
  }
}

/**
 * The value that the page's own styles give to a property of an element; empty if none does.
 * @param {any} element
 * @param {string} property
 */
function styleOf(element, property) {
  let best = { value: '', weight: -1 };
  /** @type {(style: CSSStyleDeclaration, weight: number) => void} */
  const offer = (style, weight) => {
    const value = style.getPropertyValue(property).toLowerCase();
    if (style.getPropertyPriority(property)) weight += IMPORTANT;
    if (value && weight >= best.weight) best = { value, weight };
  };
  for (const sheet of element.ownerDocument.styleSheets) {
    for (const { style, selectorText } of sheet.cssRules) {
      if (!selectorText || !style.getPropertyValue(property)) continue;
      const matching = String(selectorText)
        .split(',')
        .filter((part) => matches(element, part));
      for (const selector of matching) offer(style, specificityOf(selector));
    }
  }
  if (element.hasAttribute('style')) offer(element.style, INLINE);
  return best.value;
}

/** @param {Element} element */
function isDisplayed(element) {
  const display = styleOf(element, 'display') || (element.hasAttribute('hidden') ? 'none' : '');
  return display !== 'none' && !UNSEEN.test(element.tagName);
}

/** @param {Element} element */
function isVisible(element) {
  let visibility = '';
  for (let at = /** @type {Element | null} */ (element); at; at = at.parentElement) {
    if (!isDisplayed(at) || styleOf(at, 'opacity') === '0') return false;
    visibility ||= styleOf(at, 'visibility');
  }
  return !/hidden|collapse/.test(visibility);
}

/**
 * @param {Node} parent
 * @returns {string}
 */
function rawTextOf(parent) {
  let text = '';
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    const element = /** @type {Element} */ (node);
    if (node.nodeType === node.TEXT_NODE) {
      text += node.nodeValue?.replace(/\s+/g, ' ');
    } else if (element.tagName === 'BR') {
      text += '\n';
    } else if (
      element.tagName &&
      isDisplayed(element) &&
      styleOf(element, 'visibility') !== 'hidden'
    ) {
      text += BLOCKS.test(element.tagName) ? `\n${rawTextOf(node)}\n` : rawTextOf(node);
    }
  }
  return text;
}

/**
 * As `innerText`, without blank lines.
 * @param {Element} element
 */
function textOf(element) {
  return rawTextOf(element)
    .replace(/ +/g, ' ')
    .replace(/\s*\n\s*/g, '\n')
    .trim();
}

module.exports = { isVisible, textOf };
