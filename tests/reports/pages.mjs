// Checks the two classes that pages_test.py has graded into the folder given as the argument.
import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const KIM = '김 #1?';
const MARKUP = '<img src=x onerror=alert(1)>';

const address = (path) => pathToFileURL(`${process.argv[2]}/${path}`).href;
const names = (page) => page.locator('#students tbody tr:visible a').allTextContents();
const background = (page) =>
  page.locator('body').evaluate((body) => body.computedStyleMap().get('background-color') + '');

async function sortsAndSearchesByKeyboard(page) {
  await page.goto(address('small/index.html'));
  await page.getByRole('button', { name: 'Score' }).press('Enter');
  assert.deepEqual(await names(page), [MARKUP, KIM, 'right']);
  await page.keyboard.press('Space');
  assert.deepEqual(await names(page), ['right', KIM, MARKUP]);
  await page.getByRole('searchbox').fill('김'.normalize('NFD'));
  assert.deepEqual(await names(page), [KIM]);
  assert.deepEqual(await page.locator('#map b').allTextContents(), ['.', 'X', 'X']);
  await page.locator('#map').press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  assert.equal(await page.locator('#readout').textContent(), `${KIM} · 2. a corner · wrong-answer`);
}

async function leadsToAStudentsBoards(page) {
  await page.goto(address('small/index.html'));
  await page.locator('#students').getByRole('link', { name: KIM }).click();
  assert.equal(await page.locator('.mark').textContent(), '10 / 13');
  assert.match(await page.locator('article').textContent(), /a corner[^]*Flip last\./);
  const rings = page.getByRole('img', { name: 'Actual board' }).locator('.differs');
  assert.equal(await rings.count(), 2);
  assert.doesNotMatch(await page.content(), /MARKER/);
}

async function fitsAPhoneInLightAndDark(page) {
  await page.setViewportSize({ width: 360, height: 700 });
  for (const name of [null, KIM, MARKUP]) {
    await page.goto(address('small/index.html'));
    if (name) await page.locator('#students').getByRole('link', { name }).click();
    assert.equal(await page.locator('html').evaluate((root) => root.scrollWidth), 360, name);
    await page.emulateMedia({ colorScheme: 'light' });
    const light = await background(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    assert.notEqual(await background(page), light);
  }
}

async function staysSmallWithAThousandStudents(page) {
  await page.goto(address('large/index.html'));
  assert.equal(await page.locator('#students tbody tr').count(), 1000);
  assert.ok((await page.locator('*').count()) < 25_000);
  await page.locator('#map').evaluate((map) => map.scrollTo(0, map.scrollHeight));
  await page.locator('#map').getByText('s0999').waitFor();
}

const browser = await chromium.launch({ executablePath: '/usr/bin/chromium' });
try {
  const page = await browser.newPage({ offline: true });
  page.setDefaultTimeout(600_000); // a busy machine is no failure
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => problems.push(message.text()));
  page.on('dialog', (dialog) => problems.push(dialog.message()) && dialog.dismiss());
  page.on('request', (request) => request.isNavigationRequest() || problems.push(request.url()));
  await sortsAndSearchesByKeyboard(page);
  await leadsToAStudentsBoards(page);
  await staysSmallWithAThousandStudents(page);
  await fitsAPhoneInLightAndDark(page);
  assert.deepEqual(problems, []);
} finally {
  await browser.close();
}
