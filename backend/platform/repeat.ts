import { setTimeout as sleep } from 'node:timers/promises';

/** Ends a background job, and resolves once the step that it had begun is over. */
export type Stop = () => Promise<unknown>;

/** Runs a step now, and again after each pause. The step handles its own errors, and resolves to the pause in ms. */
export function repeat(step: (stopped: AbortSignal) => Promise<number>): Stop {
  const stop = new AbortController();
  const { signal } = stop;
  async function loop() {
    while (!signal.aborted) await sleep(await step(signal), null, { signal }).catch(() => {});
  }
  const running = loop();
  return () => {
    stop.abort();
    return running;
  };
}
