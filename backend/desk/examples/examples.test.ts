import { withTaughtStatus, wordingKey } from '@shared/reading/examples';
import { suggestGrounds } from '@shared/reading/grounds/suggest-grounds';
import { readLetter } from '@shared/reading/letter/read-letter';
import { expect, test } from 'vitest';
import { openCase } from '../../testing/claims';
import { upload } from '../../testing/every-call';
import { workingDesk } from '../../testing/working-desk';

const ODD = 'File is routed under the blue channel protocol, batch 12.';
const letter = (status, reason = ODD, insurer = 'Star Health') =>
  readLetter([
    { text: `Claim No: CL-40117\nInsurer: ${insurer}\nClaimed Amount: Rs 9,000\nStatus: ${status}\nReason: ${reason}` },
  ]);
const groundsOf = async (reading, examples) => (await suggestGrounds(reading, null, examples)).claims[0].claim.reasons;

async function correctGround(clerk, claimNumber, now) {
  const { id, messageId } = await openCase(clerk, claimNumber, [], { reasons: ['other'], denialText: ODD });
  const corrections = { reasons: { was: ['other'], now } };
  await clerk('editHistory', { id, edit: { type: 'correct', eventId: messageId, corrections } });
}

test('a corrected ground is known for that payer alone, until a supervisor removes it', async () => {
  const { clerk, supervisor } = await workingDesk();
  await correctGround(clerk, 'A', ['sub_limit']);
  await correctGround(clerk, 'B', ['tariff']);
  const examples = await clerk('examples');
  expect(examples).toMatchObject([{ about: 'ground', payer: 'star_health', words: ODD, means: ['tariff'] }]);
  expect(await groundsOf(letter('Rejected', ODD.replace('12', '47')), examples)).toEqual(['tariff']);
  expect(await groundsOf(letter('Rejected', ODD, 'Niva Bupa'), examples)).toEqual(['other']);

  await expect(clerk('removeExample', { exampleId: examples[0].id })).rejects.toThrow();
  await supervisor('removeExample', { exampleId: examples[0].id });
  await openCase(clerk, 'B', [], { reasons: ['other'], denialText: ODD });
  expect(await clerk('examples')).toEqual([]);
});

test("an outcome's odd wording is an example, unless it has stood for two grounds or was removed", async () => {
  const { clerk, supervisor } = await workingDesk();
  const lines = [
    [ODD, 'tariff'],
    ['See our letter.', 'tariff'],
    ['See our letter.', 'sub_limit'],
    ['Pre-existing disease.', 'pre_existing_disease'],
  ].map(([denialText, reason], at) =>
    JSON.stringify({
      type: 'outcome',
      claimNumber: `S-${at}`,
      payer: 'star_health',
      decidedOn: '2026-08-05',
      result: 'rejected',
      denialText,
      reason,
    }),
  );
  expect(await clerk('examples')).toEqual([]);
  await supervisor('importRegister', upload('history.jsonl', lines.join('\n')));
  const examples = await clerk('examples');
  expect(examples).toMatchObject([{ words: ODD, means: ['tariff'] }]);
  await supervisor('removeExample', { exampleId: examples[0].id });
  expect(await clerk('examples')).toEqual([]);
});

test('a status that was not understood is known by its words, and a plain one is never taught away', async () => {
  const { clerk } = await workingDesk();
  for (const words of ['Parked at L2', 'Rejected'])
    await clerk('teachStatus', { payer: 'star_health', words, status: 'query' });
  const examples = await clerk('examples');
  const statusOf = (status) => withTaughtStatus(letter(status, '-').claims[0], examples).claim.status;
  expect(['PARKED AT L2.', 'Parked at L3', 'Parked', 'Rejected'].map(statusOf)).toEqual([
    'query',
    null,
    null,
    'denied',
  ]);
});

test.each([
  ['approved', 'Approved Amount: Rs 9,000', true],
  ['approved', 'Approved Amount: Rs 0', false],
  ['approved', 'Approved Amount: Rs 4,000', false],
  ['approved', 'Remarks: Not payable as per waiting period clause', false],
  ['denied', 'Approved Amount: Rs 9,000', false],
])('a status taught as %s, beside "%s", is applied: %s', (status, line, isApplied) => {
  const examples = [{ about: 'status', payer: 'star_health', words: 'Decision communicated', means: [status] }];
  const text = `Claim No: CL-40117\nInsurer: Star Health\nClaimed Amount: Rs 9,000\nStatus: Decision communicated\n${line}`;
  const [read] = readLetter([{ text }]).claims;
  expect(withTaughtStatus(read, examples).claim.status).toBe(isApplied ? status : read.claim.status);
});

test.each([
  ['Decision code 11', 'Decision code 42', false],
  [
    'The claim is not admitted under clause no. 5.7 of the policy',
    'The claim is not admitted under clause no. 9.2 of the policy',
    false,
  ],
  ['Cut Rs 450 as agreed', 'Cut Rs. 900 as agreed', true],
  ['Parked on 12/08/2026', 'Parked on 03/09/2026', true],
])('"%s" and "%s" are one wording: %s', (one, other, isSame) =>
  expect(wordingKey(one) === wordingKey(other)).toBe(isSame),
);

test('a relabelled paper teaches its heading, but not a heading that names a kind', async () => {
  const { clerk } = await workingDesk();
  const headed = (id, quote, kinds) => ({
    ...{ id, kinds, name: 'scan.pdf', source: 'dropped', state: 'read' },
    facts: [{ topic: 'title', value: true, quote, page: 1 }],
  });
  const add = async (claimNumber) => {
    const { id } = await openCase(clerk, claimNumber);
    await clerk('addEnclosures', {
      id,
      enclosures: [
        headed('a', 'GREEN SHEET', []),
        headed('b', 'Lab report', ['lab_report']),
        headed('c', 'Certificate', ['doctor_certificate']),
      ],
    });
    return id;
  };
  const id = await add('A');
  await clerk('relabelEnclosure', { id, enclosureId: 'a', kinds: ['vitals_chart'] });
  await clerk('relabelEnclosure', { id, enclosureId: 'b', kinds: ['ns1_report'] });
  await clerk('relabelEnclosure', { id, enclosureId: 'c', kinds: ['emergency_certificate'] });
  const { enclosures } = await clerk('caseFile', { id: await add('B') });
  expect(enclosures.map(({ kinds }) => kinds)).toEqual([['vitals_chart'], ['lab_report'], ['doctor_certificate']]);
});
