export { nativeBackend, oneThreadAtATime } from './binding.ts';
export { addonsOnDisk, forgetFailure, lastFailure, recordFailure } from './cache.ts';
export { install } from './install.ts';
