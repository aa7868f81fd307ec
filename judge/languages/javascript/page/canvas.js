'use strict';
// A 2D canvas that records filled rectangles. Other drawing is accepted, and leaves no mark.

// prettier-ignore
const UNRECORDED = [
  'arc', 'arcTo', 'bezierCurveTo', 'clip', 'closePath', 'drawImage', 'ellipse', 'fillText',
  'lineTo', 'moveTo', 'quadraticCurveTo', 'rotate', 'setLineDash', 'stroke', 'strokeRect',
  'strokeText',
];
const START = { fillStyle: '#000000', x: 0, y: 0, scaleX: 1, scaleY: 1 };

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** @type {Map<string, string | undefined>} */
const knownColors = new Map();

/**
 * A CSS colour as `#rrggbb`; nothing if it is not one.
 * @param {string} text
 * @param {Document} document
 */
function colorOf(text, document) {
  if (/^#[\da-f]{6}$/i.test(text)) return text.toLowerCase();
  if (!knownColors.has(text)) {
    const probe = document.createElement('i');
    probe.style.color = text;
    const computed = probe.style.color && document.defaultView?.getComputedStyle(probe).color;
    const parts = computed?.match(/[\d.]+/g)?.slice(0, 3);
    const hex = parts?.map((part) => Math.round(Number(part)).toString(16).padStart(2, '0'));
    knownColors.set(text, hex && `#${hex.join('')}`);
  }
  return knownColors.get(text);
}

/** What is on a canvas. */
class Picture {
  /** @type {(Box & {color?: string})[]} Oldest first. One without a colour was cleared. */
  #marks = [];
  /** How many rectangles have been filled. */
  fills = 0;

  /**
   * @param {Box} box
   * @param {string} [color]
   */
  paint(box, color) {
    const { left, top, right, bottom } = box;
    this.#marks = this.#marks.filter(
      (mark) => mark.left < left || mark.top < top || mark.right > right || mark.bottom > bottom,
    );
    this.#marks.push({ left, top, right, bottom, color });
    if (color) this.fills++;
  }

  /**
   * `#rrggbb`, or nothing where the canvas is clear.
   * @param {number} x
   * @param {number} y
   */
  colorAt(x, y) {
    const over = this.#marks.filter(
      (m) => m.left <= x && x < m.right && m.top <= y && y < m.bottom,
    );
    return over.at(-1)?.color;
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Picture} picture
 */
function createContext(canvas, picture) {
  let state = { ...START };
  /** @type {(typeof state)[]} */
  const saved = [];
  /** @type {Box[]} */
  let path = [];
  /** @param {number[]} rectangle */
  const place = ([x, y, width, height]) => {
    const xs = [+x, +x + +width].map((at) => state.x + at * state.scaleX);
    const ys = [+y, +y + +height].map((at) => state.y + at * state.scaleY);
    return {
      left: Math.min(...xs),
      right: Math.max(...xs),
      top: Math.min(...ys),
      bottom: Math.max(...ys),
    };
  };
  /** @type {(box: Box, color?: string) => void} */
  const paint = (box, color) => {
    if (!Number.isNaN(box.left + box.top)) picture.paint(box, color);
  };

  /** @type {Record<string, (...values: number[]) => unknown>} */
  const methods = {
    ...Object.fromEntries(UNRECORDED.map((name) => [name, () => undefined])),
    measureText: () => ({ width: 0 }),
    fillRect: (...rectangle) => paint(place(rectangle), state.fillStyle),
    clearRect: (...rectangle) => paint(place(rectangle)),
    beginPath: () => void (path = []),
    rect: (...rectangle) => void path.push(place(rectangle)),
    roundRect: (...rectangle) => void path.push(place(rectangle)),
    fill: () => path.forEach((box) => paint(box, state.fillStyle)),
    save: () => void saved.push({ ...state }),
    restore: () => void (state = saved.pop() ?? state),
    translate(x, y) {
      state.x += x * state.scaleX;
      state.y += y * state.scaleY;
    },
    scale(x, y) {
      state.scaleX *= x;
      state.scaleY *= y;
    },
    setTransform(scaleX = 1, _skewY, _skewX, scaleY = 1, x = 0, y = 0) {
      state = { ...state, scaleX, scaleY, x, y };
    },
    resetTransform: () => methods.setTransform(),
    reset() {
      state = { ...START };
      picture.paint({ left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity });
    },
  };
  return {
    ...methods,
    reset: methods.reset,
    canvas,
    get fillStyle() {
      return state.fillStyle;
    },
    set fillStyle(value) {
      state.fillStyle = colorOf(String(value), canvas.ownerDocument) ?? state.fillStyle;
    },
  };
}

/** The canvases of one page. */
class Canvases {
  /** @type {WeakMap<object, {picture: Picture, context: ReturnType<typeof createContext>}>} */
  #records = new WeakMap();

  /** @param {import('jsdom').DOMWindow} window */
  install({ HTMLCanvasElement: { prototype } }) {
    const contextOf = (/** @type {HTMLCanvasElement} */ canvas) => this.#find(canvas).context;
    Object.assign(prototype, {
      /** @this {HTMLCanvasElement} */
      getContext() {
        return contextOf(this);
      },
    });
    // Setting a canvas's size clears it.
    for (const side of ['width', 'height']) {
      const { set } = Object.getOwnPropertyDescriptor(prototype, side) ?? {};
      Object.defineProperty(prototype, side, {
        set(value) {
          set?.call(this, value);
          contextOf(this).reset();
        },
      });
    }
  }

  /** @param {HTMLCanvasElement} canvas */
  recordOf(canvas) {
    return this.#find(canvas).picture;
  }

  /** @param {HTMLCanvasElement} canvas */
  #find(canvas) {
    let record = this.#records.get(canvas);
    if (!record) {
      const picture = new Picture();
      this.#records.set(canvas, (record = { picture, context: createContext(canvas, picture) }));
    }
    return record;
  }
}

module.exports = { Canvases };
