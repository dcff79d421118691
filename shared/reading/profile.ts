import type { ClaimField } from '../claims/claim';
import type { Aside } from '../claims/claim-fields';
import { PURPOSES, type Purpose } from '../vocabulary/claim-terms';

/** What a clerk can point at on a portal. */
export type PointerTarget = Exclude<ClaimField, 'otherNumbers' | 'questions' | Aside> | 'uploadList' | 'sendButton';

/** One element of a portal, remembered in two ways. It is distrusted once they disagree. */
export interface Pointer {
  selector: string;
  /** The words beside a field, over a list or on a button when it was taught. Empty if there were none. */
  label: string;
  /** What stood there, masked, for the supervisor who reviews it. */
  sample?: string;
  /** Tells a rejected teaching from a later one of the same element. */
  taughtAt?: string;
}

/** What a clerk said that one of a portal's forms is for. */
interface TaughtForm {
  purpose: Purpose;
  /** Its address and slots, for the supervisor who reviews it. */
  label: string;
  taughtAt: string;
}

/** What a desk has taught about one layout of a portal. It overrides the reader's guess. */
export interface PortalProfile {
  origin: string;
  /** See `layoutOf`. Left out, the profile is for every page of the portal. */
  layout?: string;
  pointers: Partial<Record<PointerTarget, Pointer>>;
  /** By the mark that the guard gives each form. */
  forms?: Record<string, TaughtForm>;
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
  ipNumber: { name: 'IP number' },
  uploadList: { name: 'Upload list' },
  sendButton: { name: 'Send button' },
};

/** Pages of one layout differ in at most this share of their captions, or in one, which may have been reworded. */
const MAX_DIFFERING = 0.4;

export function isSameLayout(one: string, other: string): boolean {
  const [marks, others] = [one.split('-'), other.split('-')];
  const shared = marks.filter((mark) => others.includes(mark));
  const most = Math.max(marks.length, others.length);
  return most - shared.length <= Math.max(1, MAX_DIFFERING * most);
}

const isSamePage = (one: PortalProfile, other: PortalProfile): boolean =>
  one.origin === other.origin &&
  (one.layout && other.layout ? isSameLayout(one.layout, other.layout) : one.layout === other.layout);

/** Adds a teaching to the profile of its layout, or as a new profile. */
export function withTeaching(profiles: PortalProfile[], taught: PortalProfile): PortalProfile[] {
  const known = profiles.find((profile) => isSamePage(profile, taught));
  if (!known) return [...profiles, taught];
  const pointers = { ...known.pointers, ...taught.pointers };
  const forms = taught.forms && { forms: { ...known.forms, ...taught.forms } };
  return profiles.with(profiles.indexOf(known), { ...known, pointers, ...forms });
}

/** This PC's own pointers, less those that a supervisor has decided on, so that the desk's word holds here too. */
export const withoutDecided = (own: PortalProfile[], decided: PortalProfile[]): PortalProfile[] =>
  own.flatMap((profile) => {
    const others = decided.filter(({ origin }) => origin === profile.origin);
    const waiting = Object.entries(profile.pointers).filter(([target, { selector, taughtAt }]) =>
      others.every(({ pointers }) => {
        const other = pointers[target as PointerTarget];
        return other?.selector !== selector || other.taughtAt !== taughtAt;
      }),
    );
    const forms = Object.entries(profile.forms ?? {}).filter(([mark, { taughtAt }]) =>
      others.every((other) => other.forms?.[mark]?.taughtAt !== taughtAt),
    );
    const left = {
      ...profile,
      pointers: Object.fromEntries(waiting),
      ...(profile.forms && { forms: Object.fromEntries(forms) }),
    };
    return waiting.length + forms.length > 0 ? left : [];
  });

/** Each thing that a profile teaches, as a person reads it. */
export const lessonsOf = ({
  pointers,
  forms = {},
}: PortalProfile): (Partial<Pointer> & { name: string; label: string })[] => [
  ...Object.entries(pointers).map(([target, pointer]) => ({ ...POINTER_TARGETS[target as PointerTarget], ...pointer })),
  ...Object.values(forms).map(({ purpose, ...form }) => ({
    ...form,
    name: `Form taken as “${PURPOSES[purpose].name}”`,
  })),
];
