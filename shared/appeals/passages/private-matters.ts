import type { Claim } from '../../claims/claim';
import { phrases } from '../../text/phrases';
import { isFinding } from './asked';
import type { Passage } from './passage';

/** What a patient may be shunned for. */
const MATTERS = [
  phrases('hiv|aids|plha|plhiv|cd4|(?:anti-?)?retroviral|on art|syphilis|vdrl|sexually transmitted'),
  phrases('hepatitis [bc]|hbsag|hbv|hcv'),
  phrases(
    'psychiatr*|schizophren*|bipolar|depressi(?:on|ve) (?:on|since|for|disorder)|antidepressants?|suicid*|self-harm',
  ),
  phrases('de-?addiction|addict*|(?:opioid|alcohol|drug|cannabis|substance) (?:dependence|abuse|use disorder)'),
  phrases('mtp|termination of pregnancy|induced abortions?'),
];
/** The principal diagnosis is written first. */
const PRINCIPAL_CHARACTERS = 60;

/** Without the sentences on a private matter that the payer has not raised, and that the stay was not for. */
export function withoutPrivateMatters(passages: Passage[], { denialText, questions }: Claim): Passage[] {
  const principal = passages
    .find(isFinding)
    ?.quote.split(/[;,]| with /, 1)[0]
    ?.slice(0, PRINCIPAL_CHARACTERS);
  const raised = [denialText, principal, ...questions.map(({ text }) => text)].join(' ').toLowerCase();
  const unraised = MATTERS.filter((matter) => !matter.test(raised));
  const isOfPolicy = ({ sort }: Passage) => sort === 'term' || sort === 'wording';
  return passages.filter(
    (passage) => isOfPolicy(passage) || !unraised.some((matter) => matter.test(passage.quote.toLowerCase())),
  );
}
