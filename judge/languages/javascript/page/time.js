'use strict';

const EPOCH = Date.UTC(2024, 0, 1);

/**
 * Puts a window's timers, `Date` and `performance.now` on a virtual clock.
 * @param {import('jsdom').DOMWindow} window
 * @param {import('../driving/clock').Clock} clock
 */
function addClock(window, clock) {
  const now = () => EPOCH + Math.floor(clock.read());
  window.Date.now = now;
  Object.assign(window, clock.functions(Number), {
    Date: new Proxy(window.Date, {
      construct: (date, values, target) =>
        Reflect.construct(date, values.length > 0 ? values : [now()], target),
    }),
  });
  window.performance.now = () => clock.read();
}

module.exports = { addClock };
