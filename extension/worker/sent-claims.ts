import { toBase64 } from '@exodus/bytes/base64.js';
import { claimKey } from '@shared/claims/claim-key';
import { FINAL_STAGES } from '@shared/rules/rule';
import type { Day } from '@shared/text/dates';
import type { Stage } from '@shared/vocabulary/claim-terms';
import browser from 'webextension-polyfill';
import { sha256 } from '../files/file-id';

const MAX_REMEMBERED = 2000;

export interface SentClaim {
  claimNumber: string | null;
  policyNumber: string | null;
  admittedOn: Day | null;
  stage: Stage;
}

/** A new claim has no number yet, so its policy and admission stand in. Only a hash of either is kept. */
async function markOf({ claimNumber, policyNumber, admittedOn, stage }: SentClaim): Promise<string | null> {
  const claim = claimNumber ? claimKey(claimNumber) : policyNumber && admittedOn && `${policyNumber} ${admittedOn}`;
  // Replies and enhancements go several times for one claim.
  if (!claim || !FINAL_STAGES.includes(stage)) return null;
  return toBase64(await sha256(`${stage} ${claim}`));
}

async function remembered(): Promise<[mark: string, on: Day][]> {
  return (await browser.storage.local.get({ sentClaims: [] })).sentClaims as [string, Day][];
}

export async function noteSent(claim: SentClaim, on: Day): Promise<void> {
  const mark = await markOf(claim);
  if (mark)
    await browser.storage.local.set({ sentClaims: [...(await remembered()), [mark, on]].slice(-MAX_REMEMBERED) });
}

/** A hash does not say whose claim it is, so after an erasure they all go. */
export const forgetSentClaims = (): Promise<void> => browser.storage.local.remove('sentClaims');

/** When this PC last sent the claim at this stage. */
export async function sentBefore(claim: SentClaim): Promise<Day | null> {
  const mark = await markOf(claim);
  return (await remembered()).findLast(([other]) => other === mark)?.[1] ?? null;
}
