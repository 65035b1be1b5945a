// Runs the CLI from a checkout, in this same process, so that signals reach it.
import './setup.mjs';

// npm starts scripts in the project's root; the user's paths are relative to where they typed them.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../dist/cli.js', import.meta.url).href);
