import type { FoundClaim } from '@shared/api/privacy';
import { claimKey } from '@shared/claims/claim-key';
import { InputError } from '@shared/input-error';
import { type DataFolder, withDataFolder } from '../../data-folder';
import { erasePatient } from '../../privacy/erase-patient';
import { exportPatient } from '../../privacy/export-patient';
import { findPatient } from '../../privacy/find-patient';
import { type Options, print } from '../options';

type PatientOptions = Options & { payer?: string };

const describe = ({ claimNumber, payer, patientName, policyNumber, heldAs }: FoundClaim) =>
  [claimNumber, payer, patientName, policyNumber, `(${heldAs.join(', ')})`].filter(Boolean).join('  ');

/** Only a whole claim number will do: a name could be two people's. */
async function claimNumbered({ ledger, keys }: DataFolder, number: string, payer?: string): Promise<FoundClaim> {
  const [claim, ...others] = (await findPatient(ledger.db, keys, number)).claims.filter(
    (found) => claimKey(found.claimNumber) === claimKey(number) && (!payer || !found.payer || found.payer === payer),
  );
  if (!claim) throw new InputError(`The ledger holds no claim numbered ${number}. "patient find" searches by name.`);
  if (others.some((other) => other.payer !== claim.payer))
    throw new InputError(`More than one insurer has a claim numbered ${number}. Name one with --payer.`);
  return claim;
}

export const patient = (action: 'find' | 'export' | 'erase', words: string[], options: PatientOptions) =>
  withDataFolder({ ...options, memory: action === 'erase' ? 'attach' : 'off' }, async (folder) => {
    const { ledger, keys, memory, operator } = folder;
    if (action === 'find') {
      const { claims, more } = await findPatient(ledger.db, keys, words.join(' '));
      for (const claim of claims) print(options, claim, describe);
      if (claims.length === 0) console.error('No claim was found.');
      if (more) console.error('There are more. Give the whole name, or a number.');
      return;
    }
    const claims: FoundClaim[] = [];
    for (const number of words) claims.push(await claimNumbered(folder, number, options.payer));
    if (action === 'export') {
      const exported = await ledger.write(operator, (change) => exportPatient(change, claims));
      return print(options, exported, (all) => JSON.stringify(all, null, 2));
    }
    await memory.settled();
    print(options, await erasePatient(folder, operator, claims), ({ records, mentions, hindsight }) => {
      const later = hindsight === 'waiting' ? ' Hindsight forgets them when the service next reaches it.' : '';
      return `Records erased: ${records}. Others that named the patient: ${mentions}.${later}`;
    });
  });
