import { type CaseFile, caseFile, MAX_ENCLOSURES } from '@shared/api/cases';
import { type Claim, patientOf } from '@shared/claims/claim';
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
  from: 'page' | 'letter';
  corrections: Corrections;
}

/** The patient's name and numbers leave the browser only in their own fields. */
export function openCaseInput({ read, from, corrections }: Reading, enclosures: Enclosure[]) {
  const patient = corrected(read, corrections);
  return {
    from,
    read: { ...claimWithoutPatient(read, patient), ...patientOf(read) },
    corrections: { ...corrections, ...correctionsWithoutPatient(corrections, patient) },
    enclosures: enclosures.map((enclosure) => enclosureWithoutPatient(enclosure, patient)),
  };
}

/** Adds a reading that the service has not yet had to what this PC knows of its case. */
export function withMessage(known: Partial<CaseFile> | null, claim: Claim): CaseFile {
  const seenAt = new Date().toISOString();
  const message = { id: 'unsent', type: 'message', from: 'page', seenAt, by: 'This PC', claim };
  const events = [...(known?.events ?? []), message];
  return caseFile.parse({ id: '', enclosures: [], appeals: [], outcomes: [], claim, ...known, events });
}

/** The copy that the worker keeps under a key. It needs no id, as the service is away. */
const lastSeen = (key: string) => read('caseFile', { id: 'last-seen' }, key).catch(() => null);

/**
 * Adds a claim that was read to its case, and then follows the case. While the service is away, the reading waits in
 * the outbox. A case that this PC has never been given then has an empty `id`.
 */
export function useCaseFile({ claim, documents }: ReadClaim, from: Reading['from'], corrections: Corrections) {
  const told = useRef<{ input: string; id?: string; messageId?: string }>(null);

  async function load(): Promise<CaseFile & { messageId?: string }> {
    const listed = await Promise.all(documents.slice(0, MAX_ENCLOSURES).map(enclosureOfListed));
    const input = openCaseInput({ read: claim, from, corrections }, listed);
    const known = corrected(claim, corrections);
    const key = `${known.payer} ${known.claimNumber ?? `${known.patientName} ${known.admittedOn}`}`;
    const isNews = told.current?.input !== JSON.stringify(input);
    if (isNews) sayRemoved([claim, corrections], input);
    try {
      // A reading is sent once. Two PCs that each sent theirs on every refresh would correct each other for ever.
      if (!isNews && told.current?.id) {
        // A case that has gone is opened anew, which the service refuses if its patient was erased.
        const { id, messageId } = told.current;
        const file = await read('caseFile', { id }, key).catch((error) => isOffline(error) && Promise.reject(error));
        if (file) return { ...file, messageId };
      }
      const { id, messageId } = await ask('openCase', input);
      told.current = { input: JSON.stringify(input), id, messageId };
      return { ...(await read('caseFile', { id }, key)), messageId };
    } catch (error) {
      if (!isOffline(error)) throw error;
      if (isNews) await sendWhenPossible('openCase', { ...input, readAt: new Date().toISOString() });
      told.current = { input: JSON.stringify(input) };
      const last = await lastSeen(key);
      return withMessage(last ?? { enclosures: listed }, known);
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
