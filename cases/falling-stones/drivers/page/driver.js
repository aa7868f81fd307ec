'use strict';
// The puzzle as a page, seen only through keys, timers and the rectangles on its canvas.

const CANVAS = '#GameCanvas';
const CELL_PIXELS = 30;
const ROWS = 6;
const COLUMNS = 8;
const FRAME_MILLISECONDS = 1000 / 30;
/** A page may round its frame up, or draw at every second animation frame. */
const LONGEST_FRAME_MILLISECONDS = 40;
const FRAMES_TO_START = 30;

/** @type {Record<string, string>} */
const TILES = {
  '#ffffff': '.',
  '#ccffcc': '+',
  '#999999': 'X',
  '#0000cc': 's',
  '#8b4513': 'b',
  '#ffcc00': 'k',
  '#00ccff': 'q',
  '#ff0000': 'P',
};
/** @type {Record<string, string>} */
const KEYS = { LEFT: 'ArrowLeft', RIGHT: 'ArrowRight', UP: 'ArrowUp', DOWN: 'ArrowDown' };

/** @typedef {import('simpan').Page} Page */

/** @param {Page} page */
async function tick(page) {
  const { clock } = page;
  const start = clock.now;
  await page.wait(LONGEST_FRAME_MILLISECONDS);
  if (clock.now === start) clock.now += FRAME_MILLISECONDS;
  if (page.errors.length > 0) throw page.errors[0];
}

/**
 * The level as it is drawn. A colour of no tile is `?`.
 * @param {Page} page
 */
function screenOf(page) {
  const picture = page.canvas(CANVAS);
  /** @type {(row: number, column: number) => string} */
  const tileAt = (row, column) => {
    const color = picture.colorAt((column + 0.5) * CELL_PIXELS, (row + 0.5) * CELL_PIXELS);
    return color === undefined ? '.' : (TILES[color] ?? '?');
  };
  return Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => tileAt(row, column)).join(''),
  );
}

/** @param {import('simpan').Case} testCase */
exports.run = async ({ commands, submission, print, skip }) => {
  const page = await submission.open();
  const hasDrawn = () => page.canvas(CANVAS).fills > 0;
  // The level starts at rest, so the frames before its first picture change nothing.
  for (let frames = 0; frames < FRAMES_TO_START && !hasDrawn(); frames++) await tick(page);
  if (!hasDrawn()) {
    skip(
      `Looked for rectangles on ${CANVAS}, and found none a second after the page loaded. ` +
        'Start the game loop when it loads, and draw each cell with fillRect.',
    );
  }
  for (const command of commands) {
    const [verb, count = 1] = command.split(' ');
    if (verb === 'draw') screenOf(page).forEach((row) => print(row));
    else if (verb in KEYS) page.press(KEYS[verb]);
    else for (let frames = Number(count); frames > 0; frames--) await tick(page);
  }
};
