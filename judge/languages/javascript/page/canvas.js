'use strict';
// A 2D canvas that records filled rectangles. Other drawing is accepted, and leaves no mark.

// prettier-ignore
const UNRECORDED = [
  'arc', 'arcTo', 'bezierCurveTo', 'clip', 'closePath', 'drawImage', 'ellipse', 'fillText',
  'lineTo', 'moveTo', 'quadraticCurveTo', 'rotate', 'setLineDash', 'stroke', 'strokeRect',
  'strokeText',
];
const FILLS_PER_TIDYING = 1024;
const START = { fillStyle: '#000000', x: 0, y: 0, scaleX: 1, scaleY: 1 };

/**
 * A rectangle that was filled or, if it has no colour, cleared.
 * @typedef {{left: number, top: number, right: number, bottom: number, color?: string}} Mark
 */

/** @type {Map<string, string | undefined>} */
const knownColors = new Map();

/**
 * A CSS colour as `#rrggbb`; nothing if it is not one.
 * @param {string} text
 * @param {Document} document
 */
function colorOf(text, document) {
  if (knownColors.has(text)) return knownColors.get(text);
  if (/^#[\da-f]{6}$/i.test(text)) {
    knownColors.set(text, text.toLowerCase());
  } else {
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
  /** @type {Mark[]} Oldest first. */
  #marks = [];
  /** How many rectangles have been filled. */
  fills = 0;

  /** @param {Mark} mark */
  paint(mark) {
    const { left, top, right, bottom, color } = mark;
    if (Number.isNaN(left + top)) return;
    if (color) {
      this.fills++;
    } else {
      this.#marks = this.#marks.filter(
        (old) => old.left < left || old.top < top || old.right > right || old.bottom > bottom,
      );
    }
    this.#marks.push(mark);
    if (color && this.fills % FILLS_PER_TIDYING === 0) this.#forgetCovered();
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

  /** Keeps the newest mark of each place, for a page that never clears its canvas. */
  #forgetCovered() {
    const newest = new Map();
    for (const mark of this.#marks) {
      const place = [mark.left, mark.top, mark.right, mark.bottom].join();
      newest.delete(place);
      newest.set(place, mark);
    }
    this.#marks = [...newest.values()];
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
  /** @type {Mark[]} */
  let path = [];
  /** @type {(x: number, y: number, width: number, height: number, color?: string) => Mark} */
  const place = (x, y, width, height, color) => {
    const across = width * state.scaleX;
    const down = height * state.scaleY;
    const left = state.x + x * state.scaleX + Math.min(across, 0);
    const top = state.y + y * state.scaleY + Math.min(down, 0);
    return { left, top, right: left + Math.abs(across), bottom: top + Math.abs(down), color };
  };

  /** @type {Record<string, (...values: number[]) => unknown>} */
  const methods = {
    ...Object.fromEntries(UNRECORDED.map((name) => [name, () => undefined])),
    measureText: () => ({ width: 0 }),
    fillRect: (x, y, w, h) => picture.paint(place(x, y, w, h, state.fillStyle)),
    clearRect: (x, y, w, h) => picture.paint(place(x, y, w, h)),
    beginPath: () => void (path = []),
    rect: (x, y, w, h) => void path.push(place(x, y, w, h)),
    roundRect: (x, y, w, h) => void path.push(place(x, y, w, h)),
    fill: () => path.forEach((mark) => picture.paint({ ...mark, color: state.fillStyle })),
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
