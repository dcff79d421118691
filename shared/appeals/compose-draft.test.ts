import { expect, test } from 'vitest';
import { BLANK_CLAIM } from '../claims/claim';
import { composeDraft } from './compose-draft';

const draftOf = (kind, claim, enclosures = []) =>
  composeDraft({
    kind,
    claim: { ...BLANK_CLAIM, ...claim },
    reason: claim.reasons[0],
    enclosures,
    precedents: [],
    bulletins: [],
  }).text;

test('each question that the papers do not answer is left as a gap, in its own words', () => {
  const asked = [
    'Why was the patient kept for five days?',
    'Indoor case papers.',
    'Clarify since when the patient has had pain.',
  ];
  const text = draftOf('query_reply', {
    status: 'query',
    reasons: ['missing_documents'],
    denialText: asked.map((question, at) => `${at + 10}. ${question}`).join('\n'),
    questions: asked.map((question, at) => ({ number: `${at + 10}`, text: question })),
  });
  expect(text).toContain('the indoor case papers that the payer asked for');
  expect(text).toContain('the answer to “Why was the patient kept for five days?”');
  expect(text).toContain('the answer to “Clarify since when the patient has had pain”');
});

test('a duplicate claim is answered by its ground, whatever words the payer used', () => {
  const facts = [{ topic: 'stay_from', value: '2026-08-02', quote: 'Date of admission: 02/08/2026', page: 1 }];
  const receipt = {
    id: 'receipt',
    name: 'receipt.pdf',
    source: 'dropped',
    state: 'read',
    kinds: ['payment_receipt'],
    facts,
  };
  const claim = {
    status: 'denied',
    reasons: ['duplicate_claim'],
    denialText: 'This stay was lodged with us once before.',
    admittedOn: '2026-11-20',
  };
  expect(draftOf('reconsideration', claim, [receipt])).toContain('That payment was for a different stay.');
});
