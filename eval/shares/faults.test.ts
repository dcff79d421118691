import { join } from 'node:path';
import { auditOfCase, contestOf } from '@shared/appeals/audit/audit-case';
import { composeDraft } from '@shared/appeals/compose-draft';
import { collectFromPatient } from '@shared/claims/collect';
import { rupeesOf } from '@shared/text/rupees';
import { expect, test } from 'vitest';
import { corpus } from '../known-misses';
import { openCase } from './open-case';

const open = (files) => openCase(...files.split(' ').map((file) => join(corpus('shares').folderOf('faults'), file)));
const sharesOf = (opened) => Object.values(auditOfCase(opened).shares).map(rupeesOf);

test.each([
  ['c3-lump.html', [null, null, null]],
  ['c3-lump.html c3-bill.csv', [7450, 28860, 0]],
  ['c2-copay.html', [19958, 36695, 0]],
  ['cataract-cap.html', [0, 25000, 0]],
  ['cataract-with-policy.html', [null, null, 0]],
  ['cataract-with-policy.html cataract-policy.txt', [0, 25000, 0]],
  ['sum-insured.html', [0, 60000, 0]],
  ['copay-only.html', [0, 20000, 0]],
  ['tds.html', [0, 4000, 0]],
  // The payer names neither the implant's ceiling nor the package.
  ['3-final.txt', [null, 66200, null]],
  ['4-final.txt', [0, 52000, 16000]],
  ['5-settle.txt', [30000, 52000, 16000]],
  ['lscs.txt', [0, 139000, 0]],
  ['lscs.txt lscs-policy.txt', [null, null, 0]],
  ['hyst.txt hyst-mou.txt', [null, 0, null]],
])("%s: contestable, patient's and hospital's are %j", async (files, shares) => {
  expect(sharesOf(await open(files))).toEqual(shares);
});

test("a cap that the clerk types is held against the treatment, and outweighs the payer's", async () => {
  const opened = await open('cataract-cap.html');
  const withCap = (subLimitPaise) => sharesOf({ ...opened, bill: { lines: null, terms: { subLimitPaise } } });
  expect(withCap(40000_00)).toEqual([0, 25000, 0]);
  expect(withCap(50000_00)).toEqual([10000, 15000, 0]);
  expect(withCap('none')).toEqual([25000, 0, 0]);
  expect(withCap(null)).toEqual([null, null, 0]);
});

test('tax withheld is shown, and is in no share', async () => {
  expect(auditOfCase(await open('tds.html')).taxWithheldPaise).toBe(9600_00);
});

test.each([
  ['copay-only.html', { paise: 20000_00, payersPaise: null }],
  ['tds.html', { paise: 4000_00 }],
  ['c3-lump.html', { paise: null }],
  ['4-final.txt', { paise: 52000_00, differencePaise: 0 }],
  // The payer puts the implant's price above the ceiling on the patient, which the hospital may not charge.
  ['3-final.txt', { paise: 81200_00, workedPaise: 66200_00, differencePaise: 15000_00 }],
])('%s: collects %j from the decision alone', async (file, collection) => {
  expect(collectFromPatient((await open(file)).claim)).toMatchObject(collection);
});

test.each([
  ['c3-lump.html c3-bill.csv', '₹7,450', 7450_00],
  ['c2-copay.html', '₹19,958', 19958_00],
  ['5-settle.txt', '₹30,000', 30000_00],
])('the letter for %s asks for %s', async (files, sum, paise) => {
  const opened = await open(files);
  const [reason] = opened.claim.reasons;
  const { text } = await composeDraft(
    { ...opened, kind: 'reconsideration', reason, precedents: [], bulletins: [] },
    null,
  );
  expect(text).toContain(`The sum contested is ${sum}`);
  expect(contestOf(opened).paise).toBe(paise);
});

test('a letter shows no working that could not be done, and names a long bill by its heads', async () => {
  const opened = await open('c3-lump.html');
  const draft = async (lines) =>
    (
      await composeDraft(
        {
          ...opened,
          bill: { lines, terms: {} },
          kind: 'reconsideration',
          reason: 'room_rent_cap',
          precedents: [],
          bulletins: [],
        },
        null,
      )
    ).text;
  expect(await draft(null)).not.toContain('Correctly worked');
  const { lines } = (await open('c3-lump.html c3-bill.csv')).bill;
  const tablets = (line) =>
    line.item === 'Pharmacy' ? Array(150).fill({ ...line, item: 'Tab. A', billedPaise: 149_00 }) : line;
  expect(await draft(lines.flatMap(tablets))).toContain('The charges for pharmacy (₹22,350) are payable');
});
