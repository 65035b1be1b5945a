import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync);
if (!executablePath) process.stderr.write('SKIPPED: the tests in a browser need chromium on the PATH.\n');

export const describeInChromium = executablePath ? describe : describe.skip;

export const launchChromium = (options = {}) => chromium.launch({ executablePath, ...options });
