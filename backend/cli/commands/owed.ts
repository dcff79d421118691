import { AGES, ageingOf, type OwedLine } from '@shared/claims/book/ageing';
import { counted } from '@shared/text/counted';
import { type Day, dayOf } from '@shared/text/dates';
import { formatRupees, toRupees } from '@shared/text/rupees';
import { idsOf } from '@shared/vocabulary/catalogue';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { TPAS } from '@shared/vocabulary/tpas';
import { owedParts } from '../../desk/book/owed';
import { withDataFolder } from '../../server/service/open-data-folder';
import { type Options, print } from '../terminal/options';

export const publicLine = ({
  payer,
  tpa,
  claims,
  owedPaise,
  unsentPaise,
  disputedPaise,
  byAge,
  unknownClaims,
}: OwedLine) => ({
  ...{ payer, tpa, claims },
  ...{ owedAmount: toRupees(owedPaise), unsentAmount: toRupees(unsentPaise), disputedAmount: toRupees(disputedPaise) },
  byAge: Object.fromEntries(idsOf(AGES).map((age) => [age, toRupees(byAge[age])])),
  ...(unknownClaims > 0 && { unknownClaims }),
});

function describe({ payer, tpa, claims, owedPaise, unsentPaise, disputedPaise, byAge, unknownClaims }: OwedLine) {
  const parts = [
    ...idsOf(AGES).map((age) => byAge[age] && `${AGES[age].name}: ${formatRupees(byAge[age])}`),
    unsentPaise && `File not sent: ${formatRupees(unsentPaise)}`,
    disputedPaise && `Disputed on top: ${formatRupees(disputedPaise)}`,
    unknownClaims && `No known balance: ${counted(unknownClaims, 'claim')}`,
  ];
  const who = `${nameOfPayer(payer)}${tpa ? `, through ${TPAS[tpa].name}` : ''}`;
  return [`${who}: ${formatRupees(owedPaise)} on ${counted(claims, 'claim')}`, ...parts.filter(Boolean)].join('\n  ');
}

export async function owed(options: Options & { on?: Day; desk?: string }): Promise<void> {
  const parts = await withDataFolder(options, ({ ledger, operator }) =>
    owedParts(ledger.db, operator.desk, options.on ?? dayOf(ledger.now())),
  );
  for (const line of ageingOf(parts)) print(options, publicLine(line), () => describe(line));
  if (parts.length === 0 && !options.json) process.stdout.write('Nothing is owed.\n');
}
