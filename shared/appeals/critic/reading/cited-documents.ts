import type { Sentence } from '../../../documents/facts/plain-sentences';
import { leadUpTo } from '../../../text/negation';
import { endingIn, phrases, startingWith } from '../../../text/phrases';
import { after, before, blankOut, findAll, type Span } from '../../../text/spans';
import { DOCUMENT_NAMES, type DocumentName } from './document-names';

export interface CitedDocument extends Pick<DocumentName, 'kinds'> {
  span: Span;
  /** It is said to go with the letter, and is not only leant on. */
  isEnclosed: boolean;
}

const ENCLOSED =
  '(?:enclos*|attach*|annex*|append(?:ed)?|(?:sent )?herewith|with this (?:letter|appeal|mail|reply)|go(?:es)? with this|accompan(?:y|ies) this|for your (?:perusal|reference|records?)|pfa|uploaded|on file|on record|in the (?:packet|file)|laga*|sanlagn|saath (?:mein|me|hai)|bhej (?:rahe|diya|di))';
/** What may stand between the names in a list of papers. */
const LIST =
  "(?:[ ,/+]{1,3}(?!(?:was|were|showed|positive|negative|fell|done|not|no|so|hence)\\b)[a-z'][a-z0-9'-]{0,20}){0,12}?";

const POINTS_FORWARD = new RegExp(
  `${phrases(ENCLOSED, 'see|refer|vide|find|as per|sending|submitting|peruse|(?:shown|seen|evident|proved|confirmed|recorded|documented|noted|supported|borne out) (?:in|on|by|from)').source}[:.]?${LIST}[ ,/+]{1,3}$`,
);
const POINTS_BACK = new RegExp(`^${LIST}[ ,(-]{1,3}${phrases(ENCLOSED, 'reports|charts').source}`);
const TESTIFIES = new RegExp(
  `^(?:${LIST} |'s )${phrases('shows?|confirms?|proves?|reveals?|records|demonstrates?|establish(?:es)?|bears? (?:this )?out|clearly|says|states|dated').source}|^ ?:|^(?: \\w+){0,2} (?:showed|confirmed|revealed)`,
);

const NOT_HELD_BEFORE = phrases(
  'no|not|never|without|neither|nor|unable|awaiting|(?:will|shall|can|would) (?:\\w+ ){0,3}(?:send|submit|forward|share|provide|furnish|produce)|if',
);
const NOT_HELD_AFTER = startingWith(
  '(?:\\w+,? ){0,6}?(?:(?:not|never) (?:\\w+ )?(?:enclosed|attached|available|done|made|required|needed|applicable|traceable|issued|registered|filed|taken|exist|maintained|with us|ready|received|necessary|arise)|' +
    'unavailable|awaited|lost|misplaced|pending|to follow|(?:will|shall|can|could) (?:follow|be (?:sent|submitted|provided|shared|furnished|forwarded|produced))|on request)',
);
const ASKED_OF_US = endingIn(
  '(?:you|query|letter|insurer|tpa) (?:\\w+ ){0,2}(?:asked|asks|sought|seeks|wanted|wants?|demand*|requires?|requested|called)(?: for)?(?: [\\w,]+){0,6}',
  '(?:found|brought|lost|handed(?: over)?|carried|located|traced|(?:search|look)(?:ed|ing) for) (?:the|his|her|their)',
  'want of(?: [\\w,]+){0,5}',
  'your(?: own)?(?: \\w+)?',
);
const SAYS_ENCLOSED = phrases(ENCLOSED, 'sending|submitting|submitted');
const STILL_HELD = phrases(
  'not (?:only|been (?:considered|read|seen)|consider*|read|look*|seen?|notice*|overlook|forget|ignore|gone)|no doubt',
);

function isSaidToBeHeld(text: string, span: Span): boolean {
  const lead = leadUpTo(text, span);
  if (NOT_HELD_BEFORE.test(lead.split(/\b(?:in|on|see|per)\b/).at(-1) ?? '') && !STILL_HELD.test(lead)) return false;
  const [ownClause = ''] = after(text, span).split(
    /[;(]|\b(?:enclosed|attached|shows?|confirms?|that|but)\b(?<!not \w+)/,
  );
  return (
    !NOT_HELD_AFTER.test(ownClause) &&
    (!ASKED_OF_US.test(before(text, span)) || SAYS_ENCLOSED.test(text.slice(span.end)))
  );
}

const isPointedTo = (text: string, span: Span) =>
  POINTS_FORWARD.test(before(text, span)) || POINTS_BACK.test(after(text, span)) || TESTIFIES.test(after(text, span));

const ENCLOSES_NEXT = new RegExp(`${phrases(ENCLOSED, 'sending|submitting').source}[:.]?${LIST}[ ,/+]{1,3}$`);
const ENCLOSED_NEXT = new RegExp(`^${LIST}[ ,(-]{1,3}${phrases(ENCLOSED).source}`);

/** Whether those words name something that is said to go with the letter. */
export const isSaidToBeEnclosed = (text: string, span: Span, isListed: boolean): boolean =>
  (isListed || ENCLOSES_NEXT.test(before(text, span)) || ENCLOSED_NEXT.test(after(text, span))) &&
  isSaidToBeHeld(text, span);

/** The papers that a draft leans on. One that it says is missing, or is yet to come, is not among them. */
export function findCitedDocuments(sentences: Sentence[], isListed = false): CitedDocument[] {
  return sentences.flatMap(({ text, locate }) => {
    let unclaimed = text;
    return (['paper', 'thing'] as const).flatMap((sense) =>
      DOCUMENT_NAMES.flatMap(({ kinds, [sense]: name }) => {
        const mentions = name ? findAll(name, unclaimed) : [];
        unclaimed = blankOut(unclaimed, mentions);
        return mentions
          .filter(
            (mention) => (sense === 'paper' || isListed || isPointedTo(text, mention)) && isSaidToBeHeld(text, mention),
          )
          .map((mention) => ({
            kinds,
            span: locate(mention),
            isEnclosed: isSaidToBeEnclosed(text, mention, isListed),
          }));
      }),
    );
  });
}
