'use strict';

const { Program } = require('./program');

/** What a driver knows of the student's work. docs/drivers.md is its manual. */
class Submission {
  /** @type {Program | undefined} */
  #running;
  /** @type {import('../source/entry_files').EntryFiles | undefined} */
  #entryFiles;
  /** @type {import('../page/site').Site | undefined} */
  #site;

  /**
   * @param {import('../source/sources').Sources} sources
   * @param {string} form
   * @param {string[]} entry the names to try
   */
  constructor(sources, form, entry) {
    this.sources = sources;
    this.form = form;
    this.entry = entry;
  }

  get entryFiles() {
    const { EntryFiles } = require('../source/entry_files');
    return (this.#entryFiles ??= new EntryFiles(this.sources, this.form === 'function'));
  }

  /**
   * Whether the text of any script of the work matches.
   * @param {RegExp} pattern
   */
  mentions(pattern) {
    const { sources } = this;
    return sources.scripts.some((path) => sources.isWork(path) && pattern.test(sources.text(path)));
  }

  /**
   * Loads jsdom and reads the page, so that neither is charged to a case.
   * @param {string} [template] the HTML to use if the student handed in none
   */
  async preparePage(template) {
    this.#site ??= await require('../page/site').Site.read(this.sources, template);
    return this.#site;
  }

  /**
   * A fresh run, in which nothing is loaded yet. It ends the one before.
   * @param {import('./program').Options} [options]
   */
  async start(options = {}) {
    await this.stop();
    this.#running = new Program(this, options);
    this.#running.begin();
    return this.#running;
  }

  /**
   * A fresh run in the student's page, once that has loaded. It ends the one before.
   * @param {import('../page/page').Options} [options]
   */
  async open(options = {}) {
    await this.stop();
    const page = new (require('../page/page').Page)(this, await this.preparePage(), options);
    this.#running = page;
    page.load();
    await page.wait();
    return page;
  }

  async stop() {
    await this.#running?.close();
    this.#running = undefined;
  }
}

module.exports = { Submission };
