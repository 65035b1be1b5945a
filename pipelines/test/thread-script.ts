import { join } from 'node:path';

export const THREAD_SCRIPT = join(__dirname, '../../dist/network-thread.js');
