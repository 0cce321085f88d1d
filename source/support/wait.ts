/** Blocks the process. It is for short waits inside work that must not be interleaved with anything else. */
export function waitSync(milliseconds: number): void {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
