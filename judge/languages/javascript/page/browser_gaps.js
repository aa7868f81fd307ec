'use strict';
// What every browser has, and jsdom lacks.

const { textOf } = require('./rendering');

/** @param {import('jsdom').DOMWindow} window */
function addInnerText({ HTMLElement, document }) {
  Object.defineProperty(HTMLElement.prototype, 'innerText', {
    configurable: true,
    get() {
      return textOf(this);
    },
    set(text) {
      const [first, ...rest] = String(text === null ? '' : text).split(/\r?\n/);
      this.textContent = first;
      for (const line of rest) this.append(document.createElement('br'), line);
    },
  });
}

/**
 * Lets `form.guess` stand for the field of that name or id.
 * @param {import('jsdom').DOMWindow} window
 */
function addNamedFields({ HTMLElement, HTMLFormElement }) {
  const fields = new Proxy(Object.create(HTMLElement.prototype), {
    get(inherited, name, form) {
      const isOther = name in inherited || !(form instanceof HTMLFormElement);
      if (isOther || typeof name !== 'string') return Reflect.get(inherited, name, form);
      return form.elements.namedItem(name) ?? undefined;
    },
  });
  Object.setPrototypeOf(HTMLFormElement.prototype, fields);
}

/** @param {import('jsdom').DOMWindow} window */
function fillGaps(window) {
  addInnerText(window);
  addNamedFields(window);
  const nothing = () => undefined;
  const movements = ['animate', 'scroll', 'scrollBy', 'scrollIntoView', 'scrollTo'];
  for (const name of movements) Reflect.set(window.Element.prototype, name, nothing);
}

module.exports = { fillGaps };
