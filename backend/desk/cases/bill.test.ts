import { auditOfCase } from '@shared/appeals/audit/audit-case';
import { expect, test } from 'vitest';
import { claim, openCase } from '../../testing/claims';
import { workingDesk } from '../../testing/working-desk';

const gloves = (count) =>
  Array(count).fill({ item: 'Gloves', billedPaise: 200, deductedPaise: 200, reason: null, wording: 'Not payable' });
const short = { status: 'partly_paid', claimedPaise: 10_000_000, approvedPaise: 9_000_000, deductions: gloves(5_000) };

test('a settlement of 5,000 lines is opened, audited and listed', async () => {
  const { clerk } = await workingDesk();
  const file = await openCase(clerk, 'C-1', [], short);
  expect(auditOfCase(file).shares).toEqual({ contestable: 0, patient: 1_000_000, hospital: 0 });
  await expect(clerk('listChanges', { claims: [claim('C-1', short), claim('C-2')] })).resolves.toBeDefined();
  await expect(clerk('correctBill', { id: file.id, revision: 0, lines: gloves(10_001) })).rejects.toThrow(/lines/);
});

test("the deposit is kept with the bill's terms", async () => {
  const { clerk } = await workingDesk();
  const { id } = await openCase(clerk, 'C-1');
  await clerk('correctBill', { id, revision: 0, terms: { depositPaise: 500_000 } });
  await clerk('correctBill', { id, revision: 1, lines: gloves(1) });
  expect((await clerk('caseFile', { id })).bill).toMatchObject({ terms: { depositPaise: 500_000 }, lines: gloves(1) });
});
