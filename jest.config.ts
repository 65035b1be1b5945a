import type { Config } from 'jest';

// Tests get a copy of the environment, which native code cannot see, so TensorFlow's settings are made here.
process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
process.env.TF_ENABLE_ONEDNN_OPTS ??= '1';
process.env.TF_NUM_INTRAOP_THREADS ??= '1';

/** The packages that ship only as ES modules, which jest must convert. */
const ES_MODULES = [
  'commander',
  'dom-serializer',
  'domelementtype',
  'domhandler',
  'domutils',
  'entities',
  'fast-check',
  'htmlparser2',
  'p-queue',
  'p-timeout',
  'pure-rand',
];

export default {
  testMatch: ['<rootDir>/{packages/*,pipelines}/test/**/*.test.ts'],
  transform: { '\\.m?[jt]s$': ['@swc/jest', { jsc: { target: 'esnext' } }] },
  // A thread cannot load TypeScript, so the sources under test start the built one.
  moduleNameMapper: { '^\\./thread-script\\.ts$': '<rootDir>/pipelines/test/thread-script.ts' },
  transformIgnorePatterns: [`/node_modules/(?!\\.pnpm|(${ES_MODULES.join('|')})/)`],
  // Globals are slow to look up in jest's sandbox, and the numeric loops look these up constantly.
  sandboxInjectedGlobals: ['Math', 'Number', 'Infinity', 'Float32Array', 'Float64Array', 'Int32Array'],
  setupFiles: ['<rootDir>/packages/shared/test/realm.ts'],
  testSequencer: '<rootDir>/scripts/test-sequencer.cjs',
  maxWorkers: 2,
  testTimeout: 120_000,
} satisfies Config;
