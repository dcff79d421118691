import { expect, test } from 'vitest';
import { readBulletin } from './read-bulletin';

test('reads who, what and from when', () => {
  const text =
    'Star Health circular dated 01/10/2026. With effect from 20/10/2026, for knee osteoarthritis a four-week trial is no longer accepted. Appeals must show at least six weeks of failed conservative treatment and enclose the X-ray report.';
  expect(readBulletin(text)).toMatchObject({
    payer: 'star_health',
    diagnosisGroup: 'knee_osteoarthritis',
    effectiveOn: '2026-10-20',
    requires: { documents: ['xray_report'], measures: [{ measure: 'conservative_trial_days', atLeast: 42 }] },
  });
});

test.each([
  ['The conservative trial is raised from 4 weeks to 6 weeks.', { measure: 'conservative_trial_days', atLeast: 42 }],
  ['We require 8 weeks of physiotherapy instead of 4 weeks.', { measure: 'conservative_trial_days', atLeast: 56 }],
  ['Considered only where platelets are 50,000 per microlitre or lower.', { measure: 'platelet_count', atMost: 50000 }],
  [
    'Late intimation is condoned only if it reached us within 72 hours.',
    { measure: 'intimation_delay_hours', atMost: 72 },
  ],
])('%s', (text, bound) => expect(readBulletin(text).requires.measures).toEqual([bound]));

test('a paper that is no longer required is not required', () =>
  expect(
    readBulletin('The NS1 report is no longer required; the discharge summary must be enclosed.').requires.documents,
  ).toEqual(['discharge_summary']));
