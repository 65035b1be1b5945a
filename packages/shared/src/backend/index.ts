export type { Attributes, Backend, BackendName, KernelName } from './backend.ts';
export { type BackendStatus, backendStatus, loadBackend } from './choice.ts';
export { forgetFailure } from './native/index.ts';
export { wasmBackend } from './wasm/index.ts';
