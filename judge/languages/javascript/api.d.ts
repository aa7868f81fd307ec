// The types that a driver names, as `import('simpan').Case`.

export type { Program } from './driving/program';
export type { Submission } from './driving/submission';
export type { Case } from './forms/driven';
export type { Page } from './page/page';
