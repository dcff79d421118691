import { afterEach, expect, test, vi } from 'vitest';
import { paceReading } from './pace-reading';

afterEach(() => vi.useRealTimers());

test("a burst is read once, and where reading is spread the event's own case does not wait", () => {
  vi.useFakeTimers();
  vi.spyOn(Math, 'random').mockReturnValue(0.5);
  const read = vi.fn();
  const hear = paceReading(read);
  for (const caseId of ['a', 'b']) hear({ topic: 'cases', caseId });
  vi.advanceTimersByTime(100);
  expect(read.mock.calls.splice(0)).toEqual([['cases', undefined]]);

  for (const caseId of ['a', 'a', null]) hear({ topic: 'cases', caseId, spreadMs: 20_000 });
  vi.advanceTimersByTime(9_000);
  expect(read.mock.calls.splice(0)).toEqual([['cases', 'a']]);
  vi.advanceTimersByTime(20_000);
  expect(read.mock.calls).toEqual([['cases', undefined]]);
});
