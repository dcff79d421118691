import { MS_PER_MINUTE } from '@shared/text/dates';
import { TooOften } from '../../platform/refusal';

/** Far above what a person or an outbox that is catching up makes. It is there for a script caught in a loop. */
export const CALLS_A_MINUTE = 6_000;

/** Counts each caller's calls in this process's memory, so that refusing one costs nothing. */
export function rateLimit(callsAMinute: number, now: () => Date): (caller: string) => void {
  const calls = new Map<string, number>();
  let startedAt = 0;
  return (caller) => {
    const at = now().getTime();
    if (Math.abs(at - startedAt) >= MS_PER_MINUTE) {
      calls.clear();
      startedAt = at;
    }
    const count = (calls.get(caller) ?? 0) + 1;
    calls.set(caller, count);
    if (count > callsAMinute)
      throw new TooOften(
        `More than ${callsAMinute.toLocaleString('en-IN')} calls in a minute.`,
        startedAt + MS_PER_MINUTE - at,
      );
  };
}
