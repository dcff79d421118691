import { expect, test } from 'vitest';
import { kindsNamed } from '../page/kinds-named';
import { purposeNamed } from '../page/stage-words';
import { wordingOfText } from './wording';

test.each([
  ['Submit claim', 'sends the packet'],
  ['Forward to TPA', 'sends the packet'],
  ['दावा जमा करें', 'sends the packet'],
  ['Submit query reply', 'sends the packet'],
  ['Save & Submit', 'sends'],
  ['Upload and send', 'sends'],
  ['Verify OTP & Submit', 'sends'],
  ['Upload to TPA', 'sends the packet'],
  ['Generate claim form', 'unknown'],
  ['Send to treating doctor', 'harmless'],
  ['Close claim file', 'checks'],
  ['Save draft', 'harmless'],
  ['Send OTP', 'harmless'],
  ['Submit feedback', 'harmless'],
  ['Submit later', 'harmless'],
  ['Add document', 'adds'],
  ['×', 'removes'],
  ['Save & Next', 'steps'],
  ['Proceed', 'goes on'],
  ['Yes', 'agrees'],
  ['Save', 'saves'],
  ['Go', 'unknown'],
])('a control that says "%s" %s', (text, wording) => {
  expect(wordingOfText(text)).toBe(wording);
});

test.each([
  ['Pre-authorisation request', 'preauth'],
  ['Pre-authorisation details', null],
  ['Reply to pre-auth query', 'query_reply'],
  ['Final bill submission against pre-auth', 'discharge'],
  ['Convert pre-auth to claim', 'claim'],
  ['Pre-auth & claims', null],
  ['Additional information requested', 'query_reply'],
  ['New claim', 'claim'],
  ['Request reconsideration', 'appeal'],
  ['Star Health claims portal', null],
])('the heading "%s" names the stage %s', (heading, stage) => {
  expect(purposeNamed(heading)).toBe(stage);
});

test.each([
  ['Discharge summary and final bill', ['discharge_summary', 'final_bill']],
  ['Payment receipt against final bill', ['payment_receipt']],
  ['Final bill (must match the discharge summary)', ['final_bill']],
  ['Cost estimate (not the final bill)', []],
  ['Ambulance bill', []],
])('the label "%s" asks for %j', (label, kinds) => {
  expect(kindsNamed(label)).toEqual(kinds);
});
