/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';

// Tests get a copy of the environment, which native code cannot see, so TensorFlow's settings are made here.
process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
process.env.TF_ENABLE_ONEDNN_OPTS ??= '1';
process.env.TF_NUM_INTRAOP_THREADS ??= '1';

export default {
  testMatch: ['<rootDir>/{packages/*,pipelines}/test/**/*.test.ts'],
  transform: { '\\.m?[jt]s$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  // A thread cannot load TypeScript, so the sources under test start the built one.
  moduleNameMapper: { '^\\./thread-script\\.ts$': '<rootDir>/pipelines/test/thread-script.ts' },
  // p-queue, its dependency and zstddec ship only as ES modules.
  transformIgnorePatterns: ['/node_modules/(?!\\.pnpm|p-queue|p-timeout|zstddec)'],
  // Globals are slow to look up in jest's sandbox, and the numeric loops look these up constantly.
  sandboxInjectedGlobals: ['Math', 'Number', 'Infinity', 'Float32Array', 'Float64Array', 'Int32Array'],
  setupFiles: ['<rootDir>/packages/shared/test/realm.ts'],
  testSequencer: '<rootDir>/scripts/test-sequencer.cjs',
  maxWorkers: 2,
  testTimeout: 120_000,
} satisfies Config;
