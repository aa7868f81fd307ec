'use strict';

const { env } = process;

/** What the judge tells an adapter. */
exports.settings = {
  source: env.SIMPAN_SOURCE ?? '',
  prepared: env.SIMPAN_PREPARED ?? '',
  form: env.SIMPAN_FORM ?? 'program',
  entry: (env.SIMPAN_ENTRY ?? '').split(',').filter(Boolean),
  driver: env.SIMPAN_DRIVER ?? '',
  cold: env.SIMPAN_MODE === 'cold',
  memoryBytes: Number(env.SIMPAN_MEMORY_MIB) * 2 ** 20,
};
