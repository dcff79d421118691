import type { Stop } from '../../platform/repeat';

/**
 * Runs `start`, then waits for SIGINT or SIGTERM (or for `start`'s own call of `finish`), and stops everything that was
 * handed to `onStop`, last first. What had started is also stopped when `start` fails or is interrupted half-way.
 */
export async function untilStopped(start: (onStop: (stop: Stop) => void, finish: () => void) => Promise<void>) {
  const stops: Stop[] = [];
  let finish = () => {};
  const finished = new Promise<void>((resolve) => {
    finish = resolve;
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, finish);
  try {
    await start((stop) => stops.unshift(stop), finish);
    await finished;
  } finally {
    for (const stop of stops) await stop().catch((error) => console.error(error));
  }
}
