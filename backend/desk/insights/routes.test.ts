import { CLAIMS_PER_PAGE } from '@shared/api/insights';
import { PERIODS } from '@shared/claims/insights/periods';
import { expect, it } from 'vitest';
import { recordOutcomes } from '../../memory/history/record-outcomes';
import { addDesk } from '../../platform/people/desks';
import { readTable } from '../../platform/spreadsheets/read-table';
import { openCase } from '../../testing/claims';
import { outcome } from '../../testing/desk-with-history';
import { testService } from '../../testing/test-service';

async function deskWith(outcomes) {
  const { service, signedIn } = await testService();
  const write = (work) => service.ledger.write(service.operator, work);
  await write((change) => addDesk(change, { id: 'other', name: 'Other desk', hospital: '', address: '' }));
  await write((change) => recordOutcomes(change, outcomes));
  await write((change) =>
    recordOutcomes(change.atDesk('other'), [outcome('E', { desk: 'other', recoveredPaise: 999 })]),
  );
  return signedIn('supervisor');
}

const HISTORY = [
  outcome('A', { decidedOn: '2026-07-01', result: 'rejected' }),
  outcome('A', { decidedOn: '2026-08-05', recoveredPaise: 500_000 }),
  outcome('B', { decidedOn: '2026-08-20', result: 'partial', recoveredPaise: 120_050 }),
  outcome('C', {
    decidedOn: '2026-09-02',
    appealedOn: '2026-08-30',
    payer: 'hdfc_ergo',
    desk: 'a label in a register',
  }),
  outcome('=D', { decidedOn: '2026-09-03', reason: 'tariff', result: 'rejected' }),
];

it("counts each of the desk's claims once, and says what a sum leaves out", async () => {
  const supervisor = await deskWith(HISTORY);
  await openCase(supervisor, 'a');
  await openCase(supervisor, 'F');
  await openCase(supervisor, 'G', [], { status: 'query' });
  const { total, by, repeated } = await supervisor('insights');
  expect(total).toEqual({
    ...{ denials: 5, open: 1, decided: 4, won: 2, partial: 1, lost: 1, repeats: 2 },
    ...{ recoveredPaise: 620_050, unpriced: 1, timed: 1, medianDays: 3 },
  });
  expect(by.month.map(({ key, denials }) => `${key} ${denials}`)).toEqual(['2026-11 1', '2026-09 2', '2026-08 2']);
  expect(repeated).toMatchObject([{ payer: 'star_health', diagnosisGroup: 'dengue', repeats: 2 }]);
  expect((await supervisor('insights', { from: '2026-08-20', to: '2026-09-02' })).total).toMatchObject({
    denials: 2,
    repeats: 1,
  });
});

it('opens every number to that many claims', async () => {
  const supervisor = await deskWith(HISTORY);
  for (const [grouping, groups] of Object.entries((await supervisor('insights')).by)) {
    for (const { key, recoveredPaise, medianDays: _, ...counts } of groups) {
      const behind = (figure) => supervisor('insightClaims', { figure, [grouping]: key });
      for (const [figure, count] of Object.entries(counts)) expect((await behind(figure)).count).toBe(count);
      expect((await behind('recovered')).claims.reduce((sum, claim) => sum + claim.recoveredPaise, 0)).toBe(
        recoveredPaise,
      );
    }
  }
});

it('pages a long list, and exports all of it as text', async () => {
  const supervisor = await deskWith(Array.from({ length: CLAIMS_PER_PAGE + 1 }, (_, n) => outcome(`=${n}`)));
  expect((await supervisor('insightClaims', { figure: 'won', page: 1 })).claims).toMatchObject([{ claimNumber: '=0' }]);
  const { base64 } = await supervisor('exportInsightClaims', { figure: 'won', format: 'xlsx' });
  const [{ rows }] = await readTable('won.xlsx', Buffer.from(base64, 'base64'));
  expect(rows).toHaveLength(CLAIMS_PER_PAGE + 2);
  expect(rows.at(-1).cells[0]).toBe('=0');
});

it('times an appeal from its sending to its result', async () => {
  const supervisor = await deskWith([]);
  const { id } = await openCase(supervisor, 'A');
  const letter = { id, kind: 'reconsideration', reason: 'hospitalization_not_justified' };
  const text =
    'The platelet count fell to 42,000 and the patient needed continuous IV fluids, which cannot be given at home.';
  await supervisor('approveAppeal', { ...letter, text });
  const [appeal] = (await supervisor('caseFile', { id })).appeals;
  if (appeal.state === 'in_review') await supervisor('decideAppeal', { id: appeal.id, approve: true });
  await supervisor('markSent', { id: appeal.id, sentOn: '2026-11-22' });
  await supervisor('recordOutcome', { id, result: 'overturned', decidedOn: '2026-11-30' });
  expect((await supervisor('insights')).total).toMatchObject({ denials: 1, timed: 1, medianDays: 8 });
});

it('counts a packet once however often it was blocked', async () => {
  const supervisor = await deskWith([]);
  const presses = ['A blocked', 'A blocked', 'A sent', 'B blocked', 'B waived', 'B sent', 'C sent', 'D blocked'];
  for (const [at, press] of presses.entries()) {
    const [claimNumber, result] = press.split(' ');
    await supervisor('logCheck', {
      ...{ id: `${at}`, at: `2026-12-01T05:00:0${at}Z`, portal: 'https://portal.example', version: 1, claimNumber },
      ...{ outcome: result, verdict: result === 'sent' ? 'pass' : 'block', missing: ['final_bill'], waivers: [] },
      ...{ packet: { payer: 'star_health', enclosures: [] }, patientName: null, policyNumber: null, enclosures: [] },
    });
  }
  expect((await supervisor('insights')).packets).toEqual({ blocked: 3, completed: 1, overridden: 1 });
  expect((await supervisor('insightClaims', { figure: 'overridden' })).claims).toMatchObject([{ claimNumber: 'B' }]);
});

it('starts the financial year in April', () => {
  expect(PERIODS.year.asOf('2027-03-31')).toEqual({ from: '2026-04-01' });
  expect(PERIODS.lastYear.asOf('2027-04-01')).toEqual({ from: '2026-04-01', to: '2027-03-31' });
});
