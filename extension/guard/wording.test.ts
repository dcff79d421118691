import { expect, test } from 'vitest';
import { stageNamed } from './stage-words';
import { wordingOfText } from './wording';

test.each([
  ['Submit claim', 'sends the packet'],
  ['Forward to TPA', 'sends the packet'],
  ['दावा जमा करें', 'sends the packet'],
  ['Submit query reply', 'sends the packet'],
  ['Save & Submit', 'sends'],
  ['Upload and send', 'sends'],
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
  ['New claim', 'claim'],
  ['Request reconsideration', 'appeal'],
  ['Star Health claims portal', null],
])('the heading "%s" names the stage %s', (heading, stage) => {
  expect(stageNamed(heading)).toBe(stage);
});
