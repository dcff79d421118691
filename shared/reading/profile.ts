import type { ClaimField } from '../claims/claim';

/** What a clerk can point at on a portal. */
export type PointerTarget =
  Exclude<ClaimField, 'otherNumbers' | 'questions' | 'decidedTime' | 'answersAppeal'> | 'uploadList' | 'sendButton';

/** One element of a portal, remembered in two ways. It is distrusted once they disagree. */
export interface Pointer {
  selector: string;
  /** The words beside a field, over a list or on a button when it was taught. Empty if there were none. */
  label: string;
}

/** What a desk has taught about one portal. It overrides the reader's guess. */
export interface PortalProfile {
  origin: string;
  pointers: Partial<Record<PointerTarget, Pointer>>;
}

export const POINTER_TARGETS: Record<PointerTarget, { name: string }> = {
  claimNumber: { name: 'Claim number' },
  payer: { name: 'Insurer' },
  tpa: { name: 'TPA' },
  status: { name: 'Status' },
  stage: { name: 'Stage' },
  reasons: { name: 'Reason' },
  diagnosisGroup: { name: 'Diagnosis' },
  claimType: { name: 'Claim type' },
  claimedPaise: { name: 'Claimed amount' },
  approvedPaise: { name: 'Approved amount' },
  taxWithheldPaise: { name: 'TDS' },
  receivedPaise: { name: 'Amount received' },
  patientSharePaise: { name: "Patient's share" },
  utr: { name: 'UTR' },
  admittedOn: { name: 'Admission date' },
  dischargedOn: { name: 'Discharge date' },
  decidedOn: { name: 'Decision date' },
  replyBy: { name: 'Reply-by date' },
  denialText: { name: "Payer's wording" },
  clause: { name: 'Clause' },
  deductions: { name: 'Deductions' },
  patientName: { name: 'Patient name' },
  policyNumber: { name: 'Policy number' },
  uploadList: { name: 'Upload list' },
  sendButton: { name: 'Send button' },
};

/** The pointers for one origin: the desk's approved ones, under this PC's own. */
export const pointersFor = (
  origin: string,
  approved: PortalProfile[],
  own: PortalProfile[],
): PortalProfile['pointers'] =>
  Object.assign(
    {},
    ...[...approved, ...own].filter((profile) => profile.origin === origin).map(({ pointers }) => pointers),
  );

/** This PC's own pointers, less those that the desk now has, so that the desk's later changes reach this PC too. */
export const notYetApproved = (own: PortalProfile[], approved: PortalProfile[]): PortalProfile[] =>
  own.flatMap(({ origin, pointers }) => {
    const shared = pointersFor(origin, approved, []);
    const waiting = Object.entries(pointers).filter(([target, { selector, label }]) => {
      const desks = shared[target as PointerTarget];
      return desks?.selector !== selector || desks.label !== label;
    });
    return waiting.length > 0 ? { origin, pointers: Object.fromEntries(waiting) } : [];
  });
