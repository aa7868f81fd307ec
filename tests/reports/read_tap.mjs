// Parses the TAP on standard input strictly, and prints the parser's events as JSON.
import { readFileSync } from 'node:fs';
import { Parser } from 'tap-parser';

console.log(JSON.stringify(Parser.parse(readFileSync(0, 'utf8'), { strict: true })));
