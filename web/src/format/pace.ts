const SLICE_MS = 12;

/** Long work awaits this often. It lets the page draw now and then, and throws once the work is called off. */
export type Pace = () => Promise<void>;

export function paceOf(signal: AbortSignal, sliceMs = SLICE_MS): Pace {
  let rested = performance.now();
  return async () => {
    if (performance.now() - rested > sliceMs) {
      await new Promise((resolve) => setTimeout(resolve));
      rested = performance.now();
    }
    signal.throwIfAborted();
  };
}
