/** @jest-config-loader esbuild-register */
import type { Config } from 'jest';

// Tests get a copy of the environment, which native code cannot see, so TensorFlow is quietened here.
process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';

export default {
  testMatch: ['<rootDir>/{packages/*,pipelines}/test/**/*.test.ts'],
  transform: { '\\.[jt]s$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  // p-queue and its dependency ship only as ES modules.
  transformIgnorePatterns: ['/node_modules/(?!\\.pnpm|p-queue|p-timeout)'],
  // Globals are slow to look up in jest's sandbox, and the numeric loops look this one up constantly.
  sandboxInjectedGlobals: ['Math'],
  testTimeout: 120_000,
} satisfies Config;
