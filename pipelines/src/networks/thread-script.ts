/** The built `thread-main.ts`, which lies beside this in the bundle. */
export const THREAD_SCRIPT = new URL('./network-thread.js', import.meta.url);
