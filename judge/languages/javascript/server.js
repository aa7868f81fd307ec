'use strict';
// Serves cases to the judge, as docs/languages.md describes.

const { hear, say } = require('./channel');
const { replyTo } = require('./endings');
const { MemoryWatch } = require('./realm/memory_watch');
const { sharedObjects } = require('./realm/shared_objects');
const { settings } = require('./settings');
const { Sources } = require('./source/sources');

/**
 * Runs one case, and gives the reply.
 * @typedef {(scenario: string) => Promise<string>} RunCase
 */

/** @returns {(sources: Sources) => RunCase | Promise<RunCase>} */
function form() {
  if (settings.form !== 'program') return require('./forms/driven').prepare;
  if (settings.cold) return require('./forms/cold_program').prepare;
  return require('./forms/warm_program').prepare;
}

async function serve() {
  const sources = await Sources.read(settings.source);
  const runCase = await form()(sources);
  const memory = new MemoryWatch(settings.memoryBytes);
  do {
    say('ready');
    const request = hear();
    if (request === undefined) return;
    say(await runCase(request.slice('run '.length)).catch((error) => replyTo(error, sources)));
  } while (!settings.cold && !sharedObjects.changed() && memory.makeRoom());
}

serve().then(
  () => process.exit(0),
  (error) => {
    console.error(error);
    process.exit(1);
  },
);
