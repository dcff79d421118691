import { expect, test } from 'vitest';
import { BLANK_CLAIM } from '../claims/claim';
import { enclosureOf } from '../documents/enclosure-of';
import { composeDraft } from './compose-draft';
import { findGaps } from './letter/gaps';
import { tickList } from './tick-list';

const ASKED = [
  'Discharge summary.',
  'Final bill.',
  "Please clarify why the patient's age is 34 in one paper and 43 in another.",
];
const pages = ['DISCHARGE SUMMARY\nDiagnosis: Dengue fever'];

const composed = await composeDraft(
  {
    ...{ kind: 'query_reply', reason: 'missing_documents', precedents: [], bulletins: [] },
    claim: { ...BLANK_CLAIM, status: 'query', questions: ASKED.map((text, at) => ({ number: `${at + 1}`, text })) },
    enclosures: [{ ...enclosureOf({ id: '1', name: 'scan.pdf', source: 'dropped', state: 'read', pages }), pages }],
  },
  null,
);
const statesIn = (text) => tickList(composed, text).map(({ state }) => state);
const withGapsAs = (words) =>
  findGaps(composed.text).reduceRight(
    (text, { start, end }) => text.slice(0, start) + words + text.slice(end),
    composed.text,
  );

test('each question is ticked, or says who can answer it', () => {
  expect(tickList(composed, composed.text)).toMatchObject([
    { state: 'answered', needs: [] },
    { state: 'open', needs: [{ from: 'billing' }] },
    { state: 'open', needs: composed.points[2].needs },
  ]);
});

test('typing over a gap answers its question, and taking it out does not', () => {
  expect(statesIn(withGapsAs('It follows by courier.'))).toEqual(['answered', 'typed', 'typed']);
  for (const stray of ['', '.', 'x']) expect(statesIn(withGapsAs(stray))).toEqual(['answered', 'open', 'open']);
  expect(statesIn('Please find the papers enclosed.')).toEqual(['unsure', 'unsure', 'unsure']);
});

test('a gap that has lost a bracket is still a gap', () => {
  for (const broken of ['[[the bill]', '[the bill]]', '[[the bill', 'the bill]]'])
    expect(findGaps(`We enclose [1] ${broken}`)).toHaveLength(1);
});
