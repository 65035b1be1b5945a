import { runInThisContext } from 'node:vm';

// Native code and threads hand back the process's own typed arrays, which are not instances of a test sandbox's.
for (const name of ['Float32Array', 'Float64Array', 'Int32Array']) globalThis[name] = runInThisContext(name);
