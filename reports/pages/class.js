// Sorts and searches the table of students, and draws the map in the table's order.

/**
 * @typedef {object} Student
 * @property {HTMLTableRowElement} row
 * @property {string} name
 * @property {string} letters one for each case, as in the legend
 * @property {string[]} cells
 * @property {string} searchable
 */

const MARGIN_ROWS = 10;
const SCORE_COLUMN = 1;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Node | null | undefined} node */
const textOf = (node) => node?.textContent ?? '';

/** @param {string} text */
const folded = (text) => text.normalize('NFC').toLowerCase();

const table = /** @type {HTMLTableElement} */ (byId('students'));
const search = /** @type {HTMLInputElement} */ (byId('search'));
const map = byId('map');
const mapRows = byId('map-rows');
const cursor = byId('cursor');
const caseNames = [...byId('cases').children].map((item) => textOf(item.firstChild));
const verdicts = new Map(
  [...byId('legend').children].map((item) => [textOf(item.firstChild), textOf(item.lastChild)]),
);

/** @type {Student[]} */
const students = [...table.tBodies[0].rows].map((row) => ({
  row,
  name: textOf(row.cells[0].firstChild),
  letters: row.dataset.letters ?? '',
  cells: [...row.cells].map(textOf),
  searchable: folded(textOf(row)),
}));

let shown = students;
let place = { row: 0, column: 0 };

/** The side of a cell of the map, in pixels. */
const cellSize = () => parseFloat(getComputedStyle(map).getPropertyValue('--cell'));

/**
 * @param {Student} student
 * @param {number} index
 */
function mapRow(student, index) {
  const row = document.createElement('div');
  row.style.top = `calc(${index} * var(--cell))`;
  row.appendChild(document.createElement('span')).textContent = student.name;
  for (const letter of student.letters) {
    const cell = row.appendChild(document.createElement('b'));
    cell.dataset.letter = cell.textContent = letter;
  }
  return row;
}

/** Only the rows in view exist, so that a large class costs no more than a small one. */
function drawMap() {
  const size = cellSize();
  mapRows.style.height = `${shown.length * size}px`;
  const first = Math.max(0, Math.floor(map.scrollTop / size) - MARGIN_ROWS);
  const inView = shown.slice(first, first + Math.ceil(map.clientHeight / size) + 2 * MARGIN_ROWS);
  mapRows.replaceChildren(...inView.map((student, index) => mapRow(student, first + index)));
}

/**
 * @param {number} row
 * @param {number} column
 */
function pointAt(row, column) {
  const letter = shown[row]?.letters[column];
  if (letter === undefined) return;
  place = { row, column };
  cursor.hidden = false;
  cursor.style.setProperty('--row', String(row));
  cursor.style.setProperty('--column', String(column));
  byId('readout').textContent =
    `${shown[row].name} · ${column + 1}. ${caseNames[column]} · ${verdicts.get(letter)}`;
}

function applySearch() {
  const words = folded(search.value).split(/\s+/);
  for (const { row, searchable } of students) {
    row.hidden = !words.every((word) => searchable.includes(word));
  }
  shown = students.filter((student) => !student.row.hidden);
  byId('shown').textContent = search.value ? `${shown.length} of ${students.length}` : '';
  cursor.hidden = true;
  place = { row: 0, column: 0 };
  drawMap();
}

/** @param {HTMLTableCellElement} header */
function sortBy(header) {
  const sign = header.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  table.querySelector('[aria-sort]')?.removeAttribute('aria-sort');
  header.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  const column = header.cellIndex;
  const collator = new Intl.Collator(undefined, { numeric: true });
  /** @param {string} text a blank score sorts below every mark */
  const score = (text) => (text === '' ? -Number.MAX_VALUE : Number(text));
  /** @type {(left: string, right: string) => number} */
  const compare =
    column === SCORE_COLUMN ? (left, right) => score(left) - score(right) : collator.compare;
  students.sort((left, right) => sign * compare(left.cells[column], right.cells[column]));
  table.tBodies[0].replaceChildren(...students.map((student) => student.row));
  applySearch();
}

/** @param {KeyboardEvent} event */
function moveCursor(event) {
  const down = Number(event.key === 'ArrowDown') - Number(event.key === 'ArrowUp');
  const right = Number(event.key === 'ArrowRight') - Number(event.key === 'ArrowLeft');
  if (down === 0 && right === 0) return;
  event.preventDefault();
  if (cursor.hidden) pointAt(0, 0);
  else pointAt(place.row + down, place.column + right);
  cursor.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** @param {MouseEvent} event */
function followPointer({ target }) {
  if (!(target instanceof HTMLElement) || !target.dataset.letter || !target.parentElement) return;
  const row = target.parentElement;
  pointAt(Math.round(row.offsetTop / cellSize()), [...row.children].indexOf(target) - 1);
}

for (const header of table.rows[0].cells) header.addEventListener('click', () => sortBy(header));
search.addEventListener('input', applySearch);
map.addEventListener('scroll', drawMap);
map.addEventListener('keydown', moveCursor);
map.addEventListener('mousemove', followPointer);
applySearch();
