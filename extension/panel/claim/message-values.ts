import { type Claim, patientOf } from '@shared/claims/claim';
import { type Corrections, corrected } from '@shared/claims/corrections';
import { eventsOf } from '@shared/claims/life/case-event';
import { correctionsWithoutPatient } from '@shared/claims/without-patient';
import type { ReadClaim } from '@shared/reading/reading';
import { editHistory, type LivingCase } from '../desk/living-case';
import { teachStatus } from '../grounds/teach-status';
import type { Correct } from './CorrectField';

export interface MessageValues {
  /** As it now stands, with the case's patient. */
  claim: Claim;
  corrections: Corrections;
  correct: Correct;
}

/** One of a case's messages, and the way to correct it for the whole desk. */
export function valuesOf(file: LivingCase, messageId?: string, read?: ReadClaim): MessageValues | undefined {
  const message = file.life.timeline.find(({ id }) => id === messageId);
  if (!file.id || message?.type !== 'message') return undefined;
  const claim = { ...message.claim, ...patientOf(file.claim) };
  const made = eventsOf(file.events, 'correction').filter(({ of }) => of === message.id);
  return {
    claim,
    corrections: Object.fromEntries(made.map(({ field, was, now }) => [field, { was, now }])),
    async correct(field, now) {
      const given = { [field]: { was: claim[field], now } };
      const corrections = { ...given, ...correctionsWithoutPatient(given, claim) };
      await editHistory(file, { type: 'correct', eventId: message.id, corrections });
      if (read && field === 'status') await teachStatus(read, corrected(claim, given));
    },
  };
}
