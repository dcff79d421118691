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

export const publicLine = ({ payer, tpa, claims, byAge, unknownClaims, ...sums }: OwedLine) => ({
  payer,
  tpa,
  claims,
  owedAmount: toRupees(sums.owedPaise),
  unsentAmount: toRupees(sums.unsentPaise),
  disputedAmount: toRupees(sums.disputedPaise),
  refusedAmount: toRupees(sums.refusedPaise),
  byAge: Object.fromEntries(idsOf(AGES).map((age) => [age, toRupees(byAge[age])])),
  ...(unknownClaims > 0 && { unknownClaims }),
});

function describe({ payer, tpa, claims, owedPaise, byAge, unknownClaims, ...sums }: OwedLine) {
  const parts = [
    ...idsOf(AGES).map((age) => byAge[age] && `${AGES[age].name}: ${formatRupees(byAge[age])}`),
    sums.unsentPaise && `File not sent: ${formatRupees(sums.unsentPaise)}`,
    sums.disputedPaise && `Under appeal, on top: ${formatRupees(sums.disputedPaise)}`,
    sums.refusedPaise && `Refused, to appeal: ${formatRupees(sums.refusedPaise)}`,
    unknownClaims && `No known balance: ${counted(unknownClaims, 'claim')}`,
  ];
  const who = `${nameOfPayer(payer)}${tpa ? `, through ${TPAS[tpa].name}` : ''}`;
  return [`${who}: ${formatRupees(owedPaise)} on ${counted(claims, 'claim')}`, ...parts.filter(Boolean)].join('\n  ');
}

export async function owed(options: Options & { on?: Day; desk?: string }): Promise<void> {
  const parts = await withDataFolder(options, ({ ledger, operator }) =>
    owedParts(ledger.db, operator.desk, options.on ?? dayOf(ledger.now())),
  );
  const lines = ageingOf(parts).filter(({ claims }) => claims > 0);
  for (const line of lines) print(options, publicLine(line), () => describe(line));
  if (lines.length === 0 && !options.json) process.stdout.write('Nothing is owed.\n');
}
