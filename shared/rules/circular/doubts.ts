import { anyOf } from '../../text/phrases';
import { findAll } from '../../text/spans';
import { DIAGNOSIS_GROUPS, type DiagnosisGroup } from '../../vocabulary/diagnoses';
import { marksIn, PAPER_NOUN } from './marks';

const GRAMMAR = `a an the all any every each such these those this that its their our your both either or and of for in on
  to at by with without from as is are was be been has have had will shall must should also only now then no not we us you
  it they which who so whose where whether when if unless after before since during upon per hence henceforth therefore
  accordingly many most more less one two three other same`;
/** They point to claims that the circular names elsewhere, or to all of them. */
const POINTING = `following above below listed specified schedule category categories condition size relevant concern
  concerned applicable related relating involving include including cover covering apply applies new fresh future initial
  first later subsequent further final entire whole individual complete completed date`;
const OF_ANY_CLAIM = `claim claimed case request requested admission admitted hospitalisation hospitalization inpatient
  patient member insured policyholder health insurance insurer network hospital settlement payment approval authorisation
  authorization amount bill estimate estimated cost sum total stay platelet count documentation document checklist review assessment
  purpose reason`;
const OF_ANY_ILLNESS = `diagnosis disease illness ailment fever acute infection artery treatment treated management surgery
  surgeries surgical procedure operation repair normal open laparoscopic`;
/** What is done with any claim. */
const HANDLING = `make made raise raised raising submit submitted submitting send sent sending lodge lodged lodging file
  filed filing received uploaded serviced seek accept process consider approve settle entertain pay accompany support
  attach enclose reach reaches come take taking place missing`;

/** Words that narrow nothing where they describe a claim. Any other word there may be a condition. */
const PLAIN = new Set([GRAMMAR, POINTING, OF_ANY_CLAIM, OF_ANY_ILLNESS, HANDLING].join(' ').split(/\s+/));

const CLAIMS =
  '(?:claims?|cases?|admissions?|patients?|requests?|surger(?:y|ies)|procedures?|polic(?:y|ies)|hospitals|STAGE=\\w+)';
const ONE_WORD = "(?<![\\w='-])([a-z][a-z-]*)(?![\\w='-])";
const WORD = new RegExp(ONE_WORD);

/** Where a sentence names a kind of claim: just before "claims", after "claims for", and in a row of diagnoses. */
const NAMING = new RegExp(
  anyOf(
    `(?<!\\b(?:will|shall|must|cannot|we|please) )${ONE_WORD}(?= ${CLAIMS}\\b)`,
    `(?<=\\b${CLAIMS} (?:for|of|involving|under|from|(?:treated |admitted )?(?:in|with)(?: the| an?)?) )${ONE_WORD}`,
    `(?<=^(?:¦,? )?for )${ONE_WORD}`,
    `${ONE_WORD}(?= (?:and |or )?DX)`,
    `(?<=DX=\\w+ (?:and|or) )${ONE_WORD}`,
  ),
);

/** All that qualifies the claims, from the word that begins it to the clause's verb: "claims after a transfer". */
const QUALIFIER = new RegExp(
  `(?<=(?:DX=\\w+|(?<!\\bthe )\\b${CLAIMS}|STAGE=\\w+) )(?:(?:with|by|at|on|after|for|of|in|that|where|[a-z]+ing)\\b|\\()` +
    '(?:(?! (?:must|shall|should|will|is|are|needs?|requires?|ha(?:s|ve)|can|may|do|to)\\b|PAPER)[^,;:.¦])*',
);
/** "Dengue claims with pneumonia" are not all claims for either. */
const ILLNESS_WITHIN = new RegExp(
  `DX=\\w+(?: ${CLAIMS})? (?:with|by|for|after|where|that|[a-z]+ing) (?:[a-z]+ ){0,3}DX=`,
);

/** "Knee replacement for osteoarthritis" only says the diagnosis twice. */
const ownWordsIn = (rest: string) =>
  marksIn<DiagnosisGroup>('DX', rest).flatMap((group) => DIAGNOSIS_GROUPS[group].name.toLowerCase().split(' '));

/** Some word that says which claims are meant was not understood. */
function hasOddWord(rest: string): boolean {
  const own = ownWordsIn(rest);
  const isPlain = (word: string) => [word.replace('-', ''), word.replace(/s$/, '')].some((one) => PLAIN.has(one));
  return [
    ...findAll(NAMING, rest).filter(({ text }) => !text.endsWith('ing')),
    ...findAll(QUALIFIER, rest).flatMap(({ text }) => findAll(WORD, text)),
  ].some(({ text }) => !isPlain(text) && !own.includes(text));
}

/** A condition in which nothing was recognised. */
const BARE_CONDITION =
  /\b(?:if|where(?:ver)?|when(?:ever)?|unless|provided|in (?:which|the event|case of)|except|other than|excluding)\b(?! (?:you|any,|applicable|(?:\w+ ){0,3}(?:following|below|undermentioned)|the request is|sending|submitting|raising|filing|submitted|lodged|filed|sent|the claim is|it follows))[^A-Z¦,;:.]*(?:[,;:.]|$)/;
/** A figure, an age or an alternative that no reader took. */
const LEFT_OVER =
  /\b(?:SUM|HOURS)=|\bPART\b|\baged?\b|\b(?:except|other than|excluding)\b.*DX|¦,? or (?:there|if|where|when)/;

/** Whether the rest of a clause narrows the claims in a way that was not understood. */
export const hidesCondition = (rest: string): boolean =>
  LEFT_OVER.test(rest) || BARE_CONDITION.test(rest) || ILLNESS_WITHIN.test(rest) || hasOddWord(rest);

const OTHER_PAPER = `(?:(?!PAPER|STAGE|¦)[^,;:.()]){0,40}?\\b${PAPER_NOUN}s?\\b(?![^,;.]{0,30}PAPER)`;
const OFFERED = new RegExp(
  anyOf(`PAPER=\\w+[ ¦]*,? ?or ${OTHER_PAPER}`, `\\b${PAPER_NOUN}s? ?,? ?or (?:the |an? )?PAPER`),
);
/** A paper's noun with no mark, or something with no mark in a row of papers. */
const UNMARKED = new RegExp(
  anyOf(
    `(?<!this |that |part of the )\\b${PAPER_NOUN}s?\\b(?! (?:that|part)| of (?:(?!and)\\S+ ){0,3}PAPER)`,
    `\\b(?:the|an?) [a-z' -]+ and (?:the|an?) PAPER(?<!PAPER.{0,40}PAPER)`,
    'PAPER=\\w+ and (?:the|an?) [a-z -]+(?:\\.|$)',
  ),
);

/** A paper that ClaimShield does not know is named: as one more, or as an alternative to one that it knows. */
export const otherPaperIn = (rest: string): 'more' | 'instead' | null =>
  OFFERED.test(rest) ? 'instead' : UNMARKED.test(rest) ? 'more' : null;
