import type { Enclosure } from '../documents/enclosure';
import type { Day } from '../text/dates';
import type { Paise } from '../text/rupees';
import type { ClaimType, Stage } from '../vocabulary/claim-terms';
import type { DiagnosisGroup } from '../vocabulary/diagnoses';
import type { DocumentKind } from '../vocabulary/document-kinds';
import type { Payer } from '../vocabulary/payers';
import type { Reason } from '../vocabulary/reasons';
import type { Tpa } from '../vocabulary/tpas';

/** What can be wrong with one file. They are noted where the file is read, so that a packet holds no identifiers. */
export const FLAWS = ['other_patient', 'unmasked_aadhaar', 'wrong_slot'] as const;
export type Flaw = (typeof FLAWS)[number];

export interface Enclosed extends Pick<Enclosure, 'kinds' | 'facts'> {
  /** Two enclosures with one `id` are the same file. */
  id?: string;
  flaws?: Flaw[];
}

export const SIDES = ['left', 'right', 'both'] as const;
export type Side = (typeof SIDES)[number];

/** What else the form says. A detail that is absent raises no warning. */
interface Details {
  admittedOn?: Day;
  dischargedOn?: Day;
  intimatedOn?: Day;
  /** Known when the form gives the times of admission and discharge. */
  stayHours?: number;
  dayCare?: boolean;
  side?: Side;
  /** The grounds of the denial that an appeal answers. */
  reasons?: Reason[];
  /** When this claim was last sent at this stage. */
  alreadySentOn?: Day;
}

/** What is about to go to a payer. */
export interface Packet extends Details {
  payer: Payer | null;
  tpa: Tpa | null;
  diagnosisGroup: DiagnosisGroup | null;
  claimType: ClaimType | null;
  claimedPaise: Paise | null;
  stage: Stage;
  enclosures: Enclosed[];
}

type Facts = Pick<Packet, 'payer' | 'diagnosisGroup'> & Partial<Pick<Packet, 'tpa' | 'claimType' | 'claimedPaise'>>;

/** A claim's packet at the claim stage. Facts keep their values and lose their words. */
export function packetOf(claim: Facts, enclosures: Enclosed[]): Packet {
  const { payer, diagnosisGroup, tpa = null, claimType = null, claimedPaise = null } = claim;
  return {
    ...{ payer, diagnosisGroup, tpa, claimType, claimedPaise, stage: 'claim' },
    enclosures: enclosures.map(({ kinds, facts }) => ({ kinds, facts: facts.map((fact) => ({ ...fact, quote: '' })) })),
  };
}

export const packetOfKinds = (claim: Facts, kinds: DocumentKind[]): Packet => packetOf(claim, [{ kinds, facts: [] }]);
