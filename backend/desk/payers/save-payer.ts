import type { PayerTerms } from '@shared/api/payers';
import { isSame } from '@shared/claims/claim';
import { nameKey } from '@shared/vocabulary/names';
import { isBuiltIn, nameOfPayer, OWN, PAYERS, type Payer } from '@shared/vocabulary/payers';
import { TPAS } from '@shared/vocabulary/tpas';
import type { Change } from '../../platform/database/change';
import { fromJson, toJson } from '../../platform/database/tables/json';
import { Refusal } from '../../platform/refusal';
import { setPayersClocks } from '../worklist/clock-settings';
import { loadPayers } from './known-payers';

function newId(name: string): Payer {
  const id: Payer = `${OWN}${
    name
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('_') ?? 'payer'
  }`;
  return PAYERS[id] ? `${id}_${Object.keys(PAYERS).length}` : id;
}

function refuseTaken(id: Payer, typed: string[]): void {
  for (const [other, { name, names, short = [] }] of Object.entries({ ...PAYERS, ...TPAS } as typeof PAYERS)) {
    const taken = other !== id && typed.find((one) => [name, ...names, ...short].map(nameKey).includes(nameKey(one)));
    if (taken) throw new Refusal(409, `"${taken}" is already a name of ${name}.`);
  }
}

export async function savePayer(change: Change, { lengths, ...given }: PayerTerms): Promise<{ id: Payer }> {
  const { db, actor } = change;
  await loadPayers(db);
  const id = given.id ?? newId(given.name);
  const name = isBuiltIn(id) ? nameOfPayer(id) : given.name;
  refuseTaken(id, [name, ...given.otherNames]);
  const { otherNames, escalation } = given;
  const row = await db.selectFrom('payers').selectAll().where('id', '=', id).executeTakeFirst();
  const known = row && fromJson(row.details);
  const isTheirs = row?.desk !== actor.desk && !isBuiltIn(id);
  if (known && isTheirs && !isSame([known.name, known.otherNames], [name, otherNames]))
    throw new Refusal(409, 'Another desk added this payer, and only it can change the names.');
  const details = toJson({
    id,
    name,
    otherNames,
    escalationByDesk: { ...known?.escalationByDesk, [actor.desk]: escalation },
  });
  await db
    .insertInto('payers')
    .values({ id, desk: actor.desk, details })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ details }))
    .execute();
  await setPayersClocks(change, id, lengths);
  await change.audit(given.id ? 'payer.change' : 'payer.add', id, { name, ...lengths });
  await change.announce('rules');
  return { id };
}
