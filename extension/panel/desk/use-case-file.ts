import { type CaseFile, caseFile, MAX_ENCLOSURES } from '@shared/api/cases';
import type { Claim } from '@shared/claims/claim';
import { type Corrections, corrected } from '@shared/claims/corrections';
import { claimWithoutPatient, correctionsWithoutPatient } from '@shared/claims/without-patient';
import type { Enclosure } from '@shared/documents/enclosure';
import { enclosureWithoutPatient } from '@shared/documents/enclosure-without-patient';
import type { ReadClaim } from '@shared/reading/reading';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { isOffline } from '../../messages/answer';
import { enclosureOfListed } from './listed-enclosure';
import { sayRemoved } from './say-removed';
import { ask, read, sendWhenPossible } from './service';

/** What names a case to the service, whether or not the service has heard of it yet. */
export interface Reading {
  read: Claim;
  corrections: Corrections;
}

/** The patient's name and policy number leave the browser only in their own fields. */
export function openCaseInput({ read, corrections }: Reading, enclosures: Enclosure[]) {
  const patient = corrected(read, corrections);
  return {
    read: { ...claimWithoutPatient(read, patient), patientName: read.patientName, policyNumber: read.policyNumber },
    corrections: { ...corrections, ...correctionsWithoutPatient(corrections, patient) },
    enclosures: enclosures.map((enclosure) => enclosureWithoutPatient(enclosure, patient)),
  };
}

/**
 * Opens the case of a claim that was read, and then follows it. While the service is away, the reading waits in the
 * outbox, and the case is shown as this PC last saw it, or else from the page alone, with an empty `id`.
 */
export function useCaseFile({ claim, documents }: ReadClaim, corrections: Corrections) {
  const told = useRef<{ input: string; id: string | null }>(null);

  async function load(): Promise<CaseFile> {
    const listed = await Promise.all(documents.slice(0, MAX_ENCLOSURES).map(enclosureOfListed));
    const input = openCaseInput({ read: claim, corrections }, listed);
    const known = corrected(claim, corrections);
    const key = `${known.payer} ${known.claimNumber}`;
    const isNews = told.current?.input !== JSON.stringify(input);
    if (isNews) sayRemoved([claim, corrections], input);
    try {
      // Once told, only ask: two PCs that each repeated their own reading would never stop correcting each other.
      if (!isNews && told.current?.id) {
        // A case that has gone is opened anew, which the service refuses if its patient was erased.
        const file = await read('caseFile', { id: told.current.id }, key).catch(
          (error) => isOffline(error) && Promise.reject(error),
        );
        if (file) return file;
      }
      const { id } = await ask('openCase', input);
      told.current = { input: JSON.stringify(input), id };
      return await read('caseFile', { id }, key);
    } catch (error) {
      if (!isOffline(error)) throw error;
      if (isNews) await sendWhenPossible('openCase', input);
      told.current = { input: JSON.stringify(input), id: null };
      const last = await read('caseFile', { id: 'last-seen' }, key).catch(() => null);
      return caseFile.parse({ id: '', enclosures: listed, appeals: [], outcomes: [], ...last, claim: known });
    }
  }

  return useQuery({
    queryKey: ['case', claim, documents, corrections],
    queryFn: load,
    placeholderData: keepPreviousData,
    gcTime: 0,
    meta: { topics: ['cases'] },
  });
}
