import { FOUND_BY, particularsOf } from '@shared/api/found-claim';
import { type Erased, type FoundClaim, NO_NAMES_IN_HISTORY, PLACES_LEFT, type WhichClaim } from '@shared/api/privacy';
import { claimKey } from '@shared/claims/claim-key';
import { InputError } from '@shared/input-error';
import type { DeskData } from '../../../memory/stores';
import { allowAgain } from '../../../privacy/arrivals';
import { erasePatient } from '../../../server/erasure/erase-patient';
import { erasedUnder } from '../../../server/erasure/erased-under';
import { exportPatient } from '../../../server/erasure/export-patient';
import { findPatient } from '../../../server/erasure/find-patient';
import { placesLeft } from '../../../server/erasure/finish';
import { withDataFolder } from '../../../server/service/open-data-folder';
import { type Options, print } from '../../terminal/options';

type PatientOptions = Options & { payer?: string };

const describe = (claim: FoundClaim) =>
  [
    claim.claimNumber,
    claim.payer,
    claim.patientName,
    claim.policyNumber,
    ...particularsOf(claim),
    `(${claim.heldAs.join(', ')})`,
    FOUND_BY[claim.foundBy],
  ]
    .filter(Boolean)
    .join('  ');

function describeErased({ records, mentions, left }: Erased): string {
  const counts = `Records erased: ${records}. Others that named the patient: ${mentions}.`;
  const pcs = 'Each PC forgets them when it next connects.';
  if (left.length === 0) return `${counts} ${pcs}`;
  const places = left.map((place) => `- ${PLACES_LEFT[place]}`);
  return [
    `${counts} Not finished. The patient may still be in:`,
    ...places,
    `The service tries these again while it runs. ${pcs}`,
  ].join('\n');
}

async function allow({ ledger, keys, operator }: DeskData, number: string, payer?: string): Promise<WhichClaim[]> {
  const erased = (await erasedUnder(ledger.db, keys, number)).filter(
    (claim) => !payer || !claim.payer || claim.payer === payer,
  );
  if (erased.length === 0) throw new InputError(`No claim numbered ${number} is kept out.`);
  for (const claim of erased) await ledger.write(operator, (change) => allowAgain(change, keys, claim));
  return erased;
}

/** Only a whole claim number will do: a name could be two people's. */
async function claimNumbered({ ledger, keys }: DeskData, number: string, payer?: string): Promise<FoundClaim> {
  const [claim, ...others] = (await findPatient(ledger.db, keys, number)).claims.filter(
    (found) => claimKey(found.claimNumber) === claimKey(number) && (!payer || !found.payer || found.payer === payer),
  );
  if (!claim) throw new InputError(`The ledger holds no claim numbered ${number}. "patient find" searches by name.`);
  if (others.some((other) => other.payer !== claim.payer))
    throw new InputError(`More than one insurer has a claim numbered ${number}. Name one with --payer.`);
  return claim;
}

export const patient = (action: 'find' | 'export' | 'erase' | 'allow', words: string[], options: PatientOptions) =>
  withDataFolder({ ...options, memory: action === 'erase' ? 'attach' : 'off' }, async (folder) => {
    const { ledger, keys, memory, operator } = folder;
    if (action === 'find') {
      const { claims, more, erased } = await findPatient(ledger.db, keys, words.join(' '));
      for (const claim of claims) print(options, claim, describe);
      if (erased.length > 0) console.error('That claim was erased. "patient allow" lets it be stored again.');
      else if (claims.length === 0) console.error('No claim was found.');
      if (erased.length === 0 && !claims.some(({ foundBy }) => foundBy === 'claim_number'))
        console.error(NO_NAMES_IN_HISTORY);
      for (const place of await placesLeft(ledger.db))
        console.error(`The last erasure has not reached: ${PLACES_LEFT[place]}`);
      if (more) console.error('There are more. Give the whole name, or a number.');
      return;
    }
    if (action === 'allow') {
      for (const number of words)
        for (const claim of await allow(folder, number, options.payer))
          print(options, claim, () => `${number} may be stored again.`);
      return;
    }
    const claims: FoundClaim[] = [];
    for (const number of words) claims.push(await claimNumbered(folder, number, options.payer));
    if (action === 'export') {
      const exported = await ledger.write(operator, (change) => exportPatient(change, folder.keys, claims));
      return print(options, exported, (all) => JSON.stringify(all, null, 2));
    }
    await memory.settled();
    print(options, await erasePatient(folder, operator, claims), describeErased);
  });
