import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ageingOf } from '@shared/claims/book/ageing';
import { expect, test } from 'vitest';
import { importInto } from '../../backend/cli/commands/import';
import { publicLine } from '../../backend/cli/commands/owed';
import { followFiles } from '../../backend/cli/reading/follow-files';
import { owedParts } from '../../backend/desk/book/owed';
import { testService } from '../../backend/testing/test-service';

const folder = fileURLToPath(new URL('../cases/book/month-1', import.meta.url));

/** The working counts as disputed only what is under appeal, so that sum and the count of claims are not compared. */
const owedBy = (lines) =>
  Object.fromEntries(
    lines.map((line) => [`${line.payer} ${line.tpa}`, [line.owedAmount, line.unsentAmount, line.byAge]]),
  );

test("a month's register and six advices leave owed what an independent working does", {
  timeout: 120_000,
}, async () => {
  const { on, owed } = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  const { service } = await testService({ today: on });
  await importInto(service, [join(folder, 'register.xlsx')], {}, () => {});
  await followFiles(
    service,
    readdirSync(folder).flatMap((name) => (name.startsWith('advice') ? join(folder, name) : [])),
  );
  const lines = ageingOf(await owedParts(service.ledger.db, service.operator.desk, on));
  expect(owedBy(lines.map(publicLine))).toEqual(owedBy(owed));
});
