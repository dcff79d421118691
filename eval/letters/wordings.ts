// Counts the clauses that drafts find in real policy wordings, which are not ours to keep: give it a folder of PDFs.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { composeDraft } from '@shared/appeals/compose-draft';
import { BLANK_CLAIM } from '@shared/claims/claim';
import { enclosureOf } from '@shared/documents/enclosure-of';
import type { Reason } from '@shared/vocabulary/reasons';
import { readPages } from '../../backend/cli/reading/read-pages';
import { openEncoder } from '../../backend/memory/encoder/open-encoder';

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: tsx eval/letters/wordings.ts DIR');
  process.exit(2);
}

const FALL = 'CASUALTY CARD\nHe fell from a scooter today and injured his knee.';
const OLD_COVER = 'POLICY SCHEDULE\nDate of first inception: 02/06/2019';
/** A ground, the payer's words, what the right clause says once its spaces are gone, and a paper that makes it matter. */
const GROUNDS: [Reason, string, RegExp, string?][] = [
  ['pre_existing_disease', 'Hypertension is pre-existing.', /diagnosedbyaphysician/],
  ['pre_existing_disease', 'Non-disclosure of hypertension.', /(?:shall|will)(?:not)?becontest/, OLD_COVER],
  ['waiting_period', 'Waiting period of 24 months (Excl02).', /notbeapplicableforclaimsarisingduetoanaccident/, FALL],
  ['policy_exclusion', 'Cosmetic surgery is excluded (Excl08).', /unlessforreconstruction/],
  ['policy_exclusion', 'Obesity is excluded (Excl06).', /doesnotfulfil/],
  ['hospital_not_eligible', 'It does not meet the definition of Hospital.', /anyinstitutionestablishedforin-?patient/],
  [
    'duplicate_claim',
    'Duplicate claim, already settled by another insurer.',
    /claimthebalance|disallowedunderanyother/,
  ],
];

const bare = (text: string) => text.toLowerCase().replace(/\s/g, '');
const paper = (id: string, pages: string[]) => ({
  ...enclosureOf({ id, name: id, source: 'dropped', state: 'read', pages }),
  pages,
});

const encoder = await openEncoder();
const counts = { found: 0, missed: 0, another: 0 };
for (const name of readdirSync(folder).filter((each) => each.endsWith('.pdf'))) {
  const wording = paper(
    'policy wording.pdf',
    (await readPages(join(folder, name))).map(({ text }) => text),
  );
  for (const [reason, denialText, clause, other] of GROUNDS) {
    if (!clause.test(bare(wording.pages.join('')))) continue;
    const claim = {
      ...BLANK_CLAIM,
      status: 'denied' as const,
      reasons: [reason],
      denialText,
      admittedOn: '2026-11-02',
    };
    const enclosures = [wording, ...(other ? [paper('other', [other])] : [])];
    const request = { kind: 'reconsideration' as const, claim, reason, enclosures, precedents: [], bulletins: [] };
    const { sentences } = await composeDraft(request, encoder);
    const cited = sentences.flatMap(({ text, evidence }) => (evidence[0]?.enclosureId === wording.id ? text : []));
    const result = clause.test(bare(cited.join(''))) ? 'found' : cited.length > 0 ? 'another' : 'missed';
    counts[result]++;
    if (result !== 'found') console.log([name, result, denialText, ...cited].join('\t'));
  }
}
console.log(counts);
