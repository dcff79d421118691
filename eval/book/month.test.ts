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

const MONTHS = process.env.ALL_SETS ? ['month-1', 'month-3', 'month-4'] : ['month-4'];

const owedBy = (lines) =>
  Object.fromEntries(
    lines.map((line) => [
      `${line.payer} ${line.tpa}`,
      [line.claims, line.owedAmount, line.unsentAmount, line.disputedAmount, line.byAge],
    ]),
  );

test.each(MONTHS)(
  'the register and six advices of %s leave owed what an independent working does',
  {
    timeout: 120_000,
  },
  async (month) => {
    const folder = fileURLToPath(new URL(`../cases/book/${month}`, import.meta.url));
    const { on, owed } = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
    const { service } = await testService({ today: on });
    await importInto(service, [join(folder, 'register.xlsx')], {}, () => {});
    await followFiles(
      service,
      readdirSync(folder).flatMap((name) => (name.startsWith('advice') ? join(folder, name) : [])),
    );
    const lines = ageingOf(await owedParts(service.ledger.db, service.operator.desk, on)).filter(
      ({ claims }) => claims > 0,
    );
    expect(owedBy(lines.map(publicLine))).toEqual(owedBy(owed));
  },
);
