// Plays cases on a page in Debian's Chromium, and prints their transcripts. It shares no code with
// the drivers. Standard input: {exercise, folder, cases: [[command, ...], ...]}.
import { existsSync, readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import typescript from 'typescript';

const { exercise, folder, cases } = JSON.parse(readFileSync(0, 'utf8'));
const ORIGIN = 'http://page.invalid';
const RESTART = '#game-restart-button';
const TILES = {
  '0,0,0': '.',
  '255,255,255': '.',
  '204,255,204': '+',
  '153,153,153': 'X',
  '0,0,204': 's',
  '139,69,19': 'b',
  '255,204,0': 'k',
  '255,0,0': 'P',
};

/** Every request is answered here, so none reaches a network. */
function serve(route) {
  const { origin, pathname } = new URL(route.request().url());
  if (origin !== ORIGIN) return route.abort();
  const source = folder + pathname.replace(/\.js$/, '.ts');
  if (source.endsWith('.ts') && existsSync(source)) {
    const body = typescript.transpile(readFileSync(source, 'utf8'), { target: 'es2020' });
    return route.fulfill({ body, contentType: 'text/javascript' });
  }
  return existsSync(folder + pathname) ? route.fulfill({ path: folder + pathname }) : route.abort();
}

/** In the page: timers wait for `tick()`, and draws spell the secret that is in `window.name`. */
function takeOver() {
  let timers = [];
  window.setTimeout = (action) => timers.push({ action });
  window.setInterval = (action) => timers.push({ action, repeats: true });
  window.tick = () => {
    const due = timers;
    timers = due.filter(({ repeats }) => repeats);
    due.forEach(({ action }) => action());
  };
  let draws = 0;
  const secret = () => [...window.name].map(Number);
  const Random = {
    pickNumberInRange: () => secret()[draws++ % 3],
    pickUniqueNumbersInRange: secret,
  };
  window.MissionUtils = { Random };
  // For a page that takes each digit out of those that are left.
  Math.random = () => {
    const place = draws++ % 3;
    const smaller = secret().filter((digit, at) => at < place && digit < secret()[place]);
    return (secret()[place] - smaller.length - 0.5) / (9 - place);
  };
}

async function playBaseball(page, commands, alerts) {
  const lines = [];
  for (const [index, command] of commands.entries()) {
    const [, verb, text] = /^(\w+) ?(.*)/.exec(command);
    if (verb === 'secret') {
      await page.evaluate((secret) => (window.name = secret), text);
      await (index === 0 ? page.reload() : page.click(RESTART));
      await page.waitForLoadState();
      continue;
    }
    await page.fill('#user-input', text);
    await page.click('#submit');
    await page.evaluate('tick()');
    if (alerts.splice(0).length > 0) lines.push('ERROR input');
    else
      lines.push((await page.isVisible(RESTART)) ? '3스트라이크' : await page.innerText('#result'));
  }
  return lines;
}

/** In the page: the colour in the middle of each cell. */
function readCanvas() {
  const context = document.getElementById('GameCanvas').getContext('2d');
  const colorAt = (x, y) => context.getImageData(x, y, 1, 1).data.slice(0, 3).join();
  const middles = (count) => Array.from({ length: count }, (_, cell) => cell * 30 + 15);
  return middles(6).map((y) => middles(8).map((x) => colorAt(x, y)));
}

async function playStones(page, commands) {
  const lines = [];
  await page.reload();
  await page.evaluate('tick()');
  for (const [verb, count = 1] of commands.map((command) => command.split(' '))) {
    if (verb === 'tick') {
      await page.evaluate('tick();'.repeat(Number(count)));
    } else if (verb === 'draw') {
      const rows = await page.evaluate(readCanvas);
      lines.push(...rows.map((row) => row.map((color) => TILES[color]).join('')));
    } else {
      await page.keyboard.press(`Arrow${verb[0]}${verb.slice(1).toLowerCase()}`);
    }
  }
  return lines;
}

const browser = await chromium.launch({
  executablePath: '/usr/bin/chromium',
  args: ['--disable-gpu', '--disable-quic'],
});
try {
  const page = await browser.newPage();
  const alerts = [];
  page.on('dialog', (dialog) => alerts.push(dialog.message()) && dialog.accept());
  await page.route('**', serve);
  await page.addInitScript("window.name ||= '123'");
  await page.addInitScript(takeOver);
  await page.goto(`${ORIGIN}/index.html`);
  const play = exercise === 'baseball' ? playBaseball : playStones;
  const transcripts = [];
  for (const commands of cases) transcripts.push(await play(page, commands, alerts));
  console.log(JSON.stringify(transcripts));
} finally {
  await browser.close();
}
