import { numbersIn } from '@shared/claims/claim-key';
import { NEXT_STEPS } from '@shared/claims/life/next-steps';
import type { Day } from '@shared/text/dates';
import { formatRupees, type Paise } from '@shared/text/rupees';
import { nameOfPayer } from '@shared/vocabulary/payers';
import type { Case } from '../../desk/cases/find-case';
import { withDataFolder } from '../../server/service/open-data-folder';
import { followFiles, publicCase } from '../reading/follow-files';
import { type Options, print } from '../terminal/options';

function describe({ claim, life }: Case): string {
  const sums: [string, Paise | null][] = [
    ['billed', life.claimedPaise],
    ['approved', life.approvedPaise],
    ['received', claim.receivedPaise],
    ['cut after approval', life.cutAfterApprovalPaise || null],
    ['recovered', life.recoveredPaise || null],
  ];
  const payer = claim.payer ? nameOfPayer(claim.payer) : 'kept until a message names its insurer';
  const stated = sums.flatMap(([name, paise]) => (paise === null ? [] : `${formatRupees(paise)} ${name}`));
  return `${numbersIn(claim).join(', ') || 'No number yet'} (${payer})\n  ${NEXT_STEPS[life.next].name}. ${stated.join(', ')}`;
}

export async function follow(files: string[], options: Options & { on?: Day; desk?: string }): Promise<void> {
  const now = options.on ? () => new Date(`${options.on}T12:00+05:30`) : undefined;
  const cases = await withDataFolder({ ...options, now }, (folder) => followFiles(folder, files));
  for (const found of cases) print(options, publicCase(found), () => describe(found));
}
