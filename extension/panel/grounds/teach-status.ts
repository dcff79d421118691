import type { Claim } from '@shared/claims/claim';
import { withoutPatient } from '@shared/privacy/redact';
import { doubtfulStatus } from '@shared/reading/examples';
import type { ReadClaim } from '@shared/reading/reading';
import { sendWhenPossible } from '../desk/service';

/** The service is never sent the words that a status was read from, so it cannot learn them from the case. */
export async function teachStatus(read: ReadClaim, corrected: Claim): Promise<void> {
  const { payer, status } = corrected;
  const words = doubtfulStatus(read);
  if (words && payer && status && withoutPatient(words, corrected) === words)
    await sendWhenPossible('teachStatus', { payer, status, words });
}
