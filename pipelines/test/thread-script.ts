import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const THREAD_SCRIPT = pathToFileURL(join(__dirname, '../../dist/network-thread.js'));
