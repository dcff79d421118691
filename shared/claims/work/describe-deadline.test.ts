import { expect, test } from 'vitest';
import { spanOf, startOf, USUAL_LENGTHS } from './clocks';
import { describeDeadline } from './describe-deadline';

const SEEN = '2026-12-01T06:00:00.000Z';

test.each([
  ['preauth', SEEN, '2026-12-01T06:20:00Z', 'Payer has 40 minutes'],
  ['final_authorisation', SEEN, '2026-12-01T11:00:00Z', 'Payer is 2 hours late'],
  ['settlement', '2026-11-16', '2026-12-01T18:29:00Z', 'Payer has until tonight'],
  ['settlement', '2026-11-16', '2026-12-01T18:31:00Z', 'Payer is 1 day late'],
  ['submission', '2026-11-24', SEEN, 'Due today'],
  ['submission', '2026-11-20', SEEN, '4 days overdue'],
  // Past midnight in India, though not in Greenwich.
  ['query_reply', '2026-11-30T19:00:00Z', SEEN, 'Due in 7 days'],
])('%s from %s, at %s: %s', (clock, from, now, says) => {
  const dueAt = new Date(startOf(clock, from) + spanOf(clock, USUAL_LENGTHS)).toISOString();
  expect(describeDeadline({ clock, dueAt }, Date.parse(now)).says).toBe(says);
});
