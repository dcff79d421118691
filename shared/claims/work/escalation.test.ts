import { expect, test } from 'vitest';
import { BLANK_CLAIM } from '../claim';
import { alerts } from './describe-deadline';
import { escalationOf } from './escalation';

const CLAIM = { ...BLANK_CLAIM, payer: 'new_india', tpa: 'medi_assist', patientName: 'Asha Demo', ipNumber: 'IP/7' };
const at = (time) => Date.parse(`2026-12-31T${time}+05:30`);
const deadline = (clock) => ({ clock, startedAt: '2026-12-31T03:30:00Z', dueAt: '2026-12-31T06:30:00Z' });
const mail = (clock, time, claim = CLAIM) =>
  escalationOf(claim, deadline(clock), { name: 'Ravi', hospital: 'Demo Hospital' }, at(time));

test('the mail gives the wait, and calls it overdue only once the limit has passed', () => {
  expect(mail('final_authorisation', '12:20').subject).toBe('Overdue: final authorisation for IP/7');
  expect(mail('final_authorisation', '12:20').body).toMatch(
    /since 09:00 on 31 Dec 2026, which is 3 h 20 min.*three hours/s,
  );
  expect(mail('final_authorisation', '11:50').subject).toMatch(/^Urgent/);
});

test('no rule is cited where none binds', () => {
  expect(mail('enhancement', '13:00').body).not.toContain('IRDAI');
  expect(mail('preauth', '13:00', { ...CLAIM, payer: 'cghs' }).body).not.toContain('IRDAI');
  expect(mail('appeal', '13:00')).toBeNull();
});

test.each([
  ['me', '11:40', false],
  ['me', '11:50', true],
  [null, '12:30', true],
  ['another', '12:30', false],
])('a case of %s at %s alerts me: %s', (ownerId, time, wanted) =>
  expect(alerts({ deadline: deadline('final_authorisation'), closed: false, ownerId }, 'me', at(time))).toBe(wanted),
);
