'use strict';

const js = require('@eslint/js');
const globals = require('globals');
const typescript = require('typescript-eslint');

module.exports = typescript.config(
  { ignores: ['build*/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      'max-depth': ['error', 3],
      'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['judge/**/*.js', 'cases/*/drivers/**/*.js'],
    languageOptions: { sourceType: 'commonjs' },
  },
  {
    files: ['reports/pages/**', 'cases/**/samples/**', 'tests/**'],
    languageOptions: { globals: globals.browser },
  },
  { files: ['**/*.ts'], extends: typescript.configs.recommended },
  {
    // Scripts that share their declarations with the rest of a page.
    files: ['cases/*/samples/page/**/*.ts'],
    rules: { '@typescript-eslint/no-unused-vars': 'off' },
  },
);
