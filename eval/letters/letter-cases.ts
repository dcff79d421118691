import { join } from 'node:path';
import { composeDraft } from '@shared/appeals/compose-draft';
import { review } from '@shared/appeals/judge-letter';
import { frameLetter, withComplainant } from '@shared/appeals/letter/letter';
import { BLANK_CLAIM, type Claim } from '@shared/claims/claim';
import { extractFacts } from '@shared/documents/extract-facts';
import { titleOf } from '@shared/documents/title';
import { governs } from '@shared/history/bulletin';
import { type HistoryLine, historyLine, outcomeOfLine } from '@shared/history/history-line';
import type { Precedent } from '@shared/history/precedent';
import type { Encoder } from '@shared/meaning/encoder';
import { withoutPatient } from '@shared/privacy/redact';
import * as field from '@shared/schema/fields';
import { toPaise } from '@shared/text/rupees';
import { idsOf } from '@shared/vocabulary/catalogue';
import { LETTER_KINDS } from '@shared/vocabulary/letter-kinds';
import { TPAS } from '@shared/vocabulary/tpas';
import * as z from 'zod';
import { readJsonLines } from '../../backend/platform/json-lines';

const LETTERHEAD = { hospital: 'Tamarind Grove Hospital', address: '14 Sample Road, Hyderabad 500001' };
const COMPLAINANT = { address: '7 Sample Lane, Hyderabad 500002', phone: '00000 00000', email: 'insured@example.com' };

const letterCase = z.object({
  id: z.string().regex(/^[\w-]+$/),
  on: field.day,
  kind: z.enum(idsOf(LETTER_KINDS)),
  payer: field.payer,
  tpa: z.enum(idsOf(TPAS)).nullable(),
  reason: field.reason,
  diagnosisGroup: field.diagnosisGroup,
  claimType: field.claimType,
  claimNumber: z.string(),
  patientName: z.string(),
  policyNumber: z.string(),
  claimedAmount: field.rupees,
  approvedAmount: field.rupees,
  admittedOn: field.day,
  dischargedOn: field.day,
  decidedOn: field.day,
  clause: z.string().nullable(),
  denialText: z.string(),
  documents: z.array(z.object({ kind: field.documentKind, name: z.string(), text: z.string() })),
});
export type LetterCase = z.output<typeof letterCase>;

export const readLetterCases = async (folder: string) => ({
  cases: await readJsonLines(join(folder, 'cases.jsonl'), letterCase),
  history: await readJsonLines(join(folder, 'history.jsonl'), historyLine),
});

/** The sets give each claim one decision, so no claim needs counting by its latest. */
function precedentsFor({ payer, reason, on }: LetterCase, history: HistoryLine[]): Precedent[] {
  const known = history
    .flatMap((line) => (line.type === 'outcome' ? { ...outcomeOfLine(line, 'eval'), synthetic: true } : []))
    .filter((outcome) => outcome.payer === payer && outcome.reason === reason && outcome.decidedOn <= on);
  return [...new Set(known.map(({ diagnosisGroup }) => diagnosisGroup))].map((diagnosisGroup) => {
    const outcomes = known.filter((outcome) => outcome.diagnosisGroup === diagnosisGroup);
    const count = (result: string) => outcomes.filter((outcome) => outcome.result === result).length;
    const tally = { proofCount: count('overturned'), partialCount: count('partial'), lossCount: count('rejected') };
    return { payer, reason, diagnosisGroup, outcomes, ...tally };
  });
}

/** The claim and its enclosures, as the panel holds them once it has read the files. */
export function requestOf(given: LetterCase) {
  const { kind, reason, approvedAmount } = given;
  const claim: Claim = {
    ...BLANK_CLAIM,
    ...given,
    status: kind === 'query_reply' ? 'query' : approvedAmount > 0 ? 'partly_paid' : 'denied',
    reasons: [reason],
    claimedPaise: toPaise(given.claimedAmount),
    approvedPaise: toPaise(approvedAmount),
  };
  const enclosures = given.documents.map(({ kind, name, text }, index) => {
    const pages = withoutPatient(text, claim).split('\f');
    const facts = [...titleOf(pages, [kind]), ...extractFacts(pages, [kind])];
    return { id: `${index}`, name, source: 'dropped' as const, state: 'read' as const, kinds: [kind], facts, pages };
  });
  return { claim, enclosures };
}

/** Takes one case from its documents' text to its draft, the critic's review and the whole letter. */
export async function composeCase(given: LetterCase, history: HistoryLine[], encoder: Encoder | null = null) {
  const { kind, on, reason } = given;
  const { claim, enclosures } = requestOf(given);
  const precedents = precedentsFor(given, history);
  const bulletins = history
    .flatMap((line, index) => (line.type === 'bulletin' ? { ...line, id: `${index}`, synthetic: true } : []))
    .filter((bulletin) => governs(bulletin, given, on));
  const draft = await composeDraft({ kind, claim, reason, enclosures, precedents, bulletins }, encoder);
  return {
    draft,
    review: review({
      ...given,
      draft: draft.text,
      isUntouched: true,
      enclosures,
      precedents,
      bulletins,
      likeness: null,
    }),
    letter: withComplainant(
      frameLetter({
        kind,
        body: draft.text,
        claim,
        enclosures,
        letterhead: LETTERHEAD,
        on,
      }),
      COMPLAINANT,
    ),
  };
}
