import { readFileSync } from 'fs';

const input: Buffer = readFileSync(0);
process.stdout.write(input);
