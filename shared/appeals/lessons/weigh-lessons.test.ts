import { expect, test } from 'vitest';
import { BLANK_CLAIM } from '../../claims/claim';
import { enclosureOf } from '../../documents/enclosure-of';
import { lessonOf } from '../../history/lesson';
import { composeDraft } from '../compose-draft';

const pages = [
  `DISCHARGE SUMMARY
He was admitted with fever and chills.

The roads were shut by a curfew that night.

The polyclinic was telephoned for a referral at 9 pm.`,
];
const enclosures = [{ ...enclosureOf({ id: 'a', name: 'a.pdf', source: 'dropped', state: 'read', pages }), pages }];
const claim = {
  ...{ ...BLANK_CLAIM, payer: 'star_health', claimNumber: 'C-1', status: 'denied', diagnosisGroup: 'malaria' },
  ...{ reasons: ['other'], denialText: 'No referral from the polyclinic was obtained.' },
};
const CURFEW = 'A curfew had shut the roads for 11 hours.';
const PHONED = 'We telephoned the polyclinic for a referral.';

const appeals = (count, result, offered, more = {}) =>
  Array.from({ length: count }, (_, at) =>
    lessonOf({
      ...{ claimNumber: `${result}-${at}`, reason: 'other', result, documents: ['final_bill'], denialText: null },
      ...{ argument: `She was admitted with fever and chills. ${offered}`, diagnosisGroup: 'dengue', ...more },
    }),
  );
const draftWith = (...lessons) =>
  composeDraft(
    {
      kind: 'reconsideration',
      claim,
      reason: 'other',
      enclosures,
      precedents: [],
      bulletins: [],
      lessons: lessons.flat(),
    },
    null,
  );
const uses = ({ steers }) => steers.map(({ use, about, lessons }) => [use, about, lessons.length]);

test('what separates wins from losses is quoted, what lost is left out, and what every appeal said teaches nothing', async () => {
  expect((await draftWith()).text).not.toContain('curfew');
  const draft = await draftWith(appeals(3, 'overturned', CURFEW), appeals(2, 'rejected', PHONED));
  expect(uses(draft)).toEqual([
    ['quote', 'The roads were shut by a curfew that night.', 3],
    ['leave_out', 'The polyclinic was telephoned for a referral at 9 pm.', 2],
  ]);
  expect(draft.text).not.toMatch(/telephoned|11 hours/);
  expect(draft.sentences.find(({ text }) => text.includes('curfew')).claimNumbers).toHaveLength(3);
  expect(draft.basis).toContain('has won 3 in full');
});

test('the same papers are argued the other way to a payer with the other habit', async () => {
  const { text } = await draftWith(appeals(3, 'overturned', PHONED), appeals(2, 'rejected', CURFEW));
  expect([text.includes('telephoned'), text.includes('curfew')]).toEqual([true, false]);
});

test('the opposite of what won is not credited to it', async () => {
  const draft = await draftWith(appeals(3, 'overturned', 'The roads were not shut by any curfew.'));
  expect(uses(draft).join()).not.toContain('curfew');
});

test('one loss is too few to leave a sentence out', async () => {
  const draft = await draftWith(appeals(3, 'overturned', CURFEW), appeals(1, 'rejected', PHONED));
  expect(draft.steers.map(({ use }) => use)).not.toContain('leave_out');
});

test("a retired lesson, and this claim's own, teach nothing", async () => {
  const [own, retired] = appeals(2, 'overturned', CURFEW);
  const draft = await draftWith({ ...own, claimNumber: 'C-1' }, { ...retired, state: 'retired' });
  expect([draft.steers, draft.basis]).toEqual([[], expect.stringContaining('A standard argument')]);
});

test('the paper that separates them is fetched first, unless it has won for another illness alone', async () => {
  const wins = (diagnosisGroup) =>
    appeals(3, 'overturned', '', { documents: ['final_bill', 'mlc_fir'], diagnosisGroup });
  const losses = appeals(4, 'rejected', '');
  expect(uses(await draftWith(wins('dengue'), wins('dengue'), losses))).toEqual([]);
  const draft = await draftWith(wins('dengue'), wins('fracture'), losses);
  expect(uses(draft)).toEqual([['fetch', 'medico-legal record', 6]]);
  expect(draft.points[0].needs[0].what).toContain('medico-legal record');
});

test('once three wins bear out a sentence and other evidence has lost, no guess is quoted beside it', async () => {
  const pages = [
    `DISCHARGE SUMMARY
Oral fluids were not tolerated, and continuous IV fluids were needed for severe dehydration.

The roads were shut by a curfew that night.

The polyclinic was telephoned for a referral at 9 pm.`,
  ];
  const request = {
    ...{ kind: 'reconsideration', reason: 'hospitalization_not_justified', precedents: [], bulletins: [] },
    claim: { ...claim, reasons: ['hospitalization_not_justified'], denialText: 'Admission was not needed.' },
    enclosures: [{ ...enclosureOf({ id: 'a', name: 'a.pdf', source: 'dropped', state: 'read', pages }), pages }],
  };
  const quotedAfter = async (wins, losses) => {
    const ground = { reason: request.reason };
    const lessons = [...appeals(wins, 'overturned', CURFEW, ground), ...appeals(losses, 'rejected', PHONED, ground)];
    const { text } = await composeDraft({ ...request, lessons }, null);
    return ['curfew', 'dehydration'].filter((word) => text.includes(word));
  };
  expect(await quotedAfter(2, 2)).toEqual(['curfew', 'dehydration']);
  expect(await quotedAfter(3, 0)).toEqual(['curfew', 'dehydration']);
  expect(await quotedAfter(3, 2)).toEqual(['curfew']);
});
