import { type Day, daysBetween } from '../../text/dates';
import type { Paise } from '../../text/rupees';
import type { Decision } from '../../vocabulary/claim-terms';

export const LINES = { health: { name: 'Health' }, motor: { name: 'Motor' } };

export interface Verdict {
  decision: Decision;
  closedOn: Day;
}

/** What a link runs through, named after the claim's own fields. */
export const TIES = {
  phone: { name: 'phone number' },
  payeeAccount: { name: 'payee account' },
  address: { name: 'address' },
  vehicle: { name: 'vehicle' },
  building: { name: 'building' },
  provider: { name: 'hospital or garage' },
  professional: { name: 'doctor or surveyor' },
  agent: { name: 'agent' },
  narrative: { name: 'story' },
};
export type Tie = keyof typeof TIES;

/** `pair` is a professional at a provider. */
export type MarkKind = Tie | 'kind' | 'pair' | 'secondPhone' | 'agentName';

/** A claim may give two phones, and an agent by both code and name. Either of the two is a match. */
export const SECOND_MARKS: Partial<Record<MarkKind, MarkKind>> = { phone: 'secondPhone', agent: 'agentName' };

/** A name's words, each hashed, initials left out. */
export interface HashedName {
  words: string[];
  latin: boolean;
}

/** A claim as it is kept: nothing in it names a person. */
export interface FiledClaim {
  claimNumber: string;
  line: keyof typeof LINES | null;
  intimatedOn: Day;
  incidentOn: Day | null;
  policyStart: Day | null;
  claimedPaise: Paise | null;
  sumInsuredPaise: Paise | null;
  incidentType: string | null;
  narrative: string | null;
  /** Keyed hashes, by which claims are looked up. */
  marks: Partial<Record<MarkKind, string>>;
  claimant: HashedName | null;
  professional: HashedName | null;
  /** The hashed words of the address after its flat or house number. */
  place: string[];
  /** An investigator has put its details right, so a file no longer changes them. */
  isCorrected?: boolean;
}

export interface PastClaim extends FiledClaim {
  /** As it stood on the day of asking. */
  verdict: Verdict | null;
}

export const isFraud = ({ verdict }: PastClaim): boolean => verdict?.decision === 'fraud';
export const isCleared = ({ verdict }: PastClaim): boolean => verdict?.decision === 'cleared';

/** How many days old the policy was at the incident. */
export const policyAge = ({ policyStart, incidentOn, intimatedOn }: FiledClaim): number | null =>
  policyStart === null ? null : daysBetween(policyStart, incidentOn ?? intimatedOn);
