import { findLabelledNames } from '../privacy/recognisers/labelled-name';
import type { DocumentKind } from '../vocabulary/document-kinds';

/** These carry the name of the proposer or the account holder, who is often not the patient. */
const OTHER_PEOPLES: DocumentKind[] = ['id_proof', 'policy_copy', 'cancelled_cheque', 'claim_form', 'mlc_fir'];
const HEAD_LENGTH = 2000;
const PATIENT_LABEL =
  /(?:\b(?:patient|pt)(?:'s)?[ ._]*(?:name)?|name of (?:the )?patient|(?:^|\n| {2})name)\.? *[:-][ :-]*$/i;
/** Beside a patient's name, the insured may be a relative. Alone, it is the patient. */
const INSURED_LABEL = /\b(?:insured|beneficiary|member)(?:'s)?(?: name)?\.? *[:-][ :-]*$/i;

/** The name that a document's head gives its patient, for noticing another patient's paper. Never to be stored. */
export function patientNameIn(pages: string[], kinds: DocumentKind[]): string | null {
  if (kinds.some((kind) => OTHER_PEOPLES.includes(kind))) return null;
  const head = pages[0]?.slice(0, HEAD_LENGTH) ?? '';
  const names = findLabelledNames(head);
  const [name] = [PATIENT_LABEL, INSURED_LABEL].flatMap((label) =>
    names.filter(({ start }) => label.test(head.slice(0, start))),
  );
  return name ? head.slice(name.start, name.end) : null;
}
