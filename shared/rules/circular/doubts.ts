import { anyOf } from '../../text/phrases';
import { findAll } from '../../text/spans';
import { PAPER_NOUN } from './marks';

/** Words that narrow nothing where they describe a claim. Any other word there may be a condition. */
const PLAIN = new Set(
  `a an the all any every each such these those this that its their our your both either or and of for in on to at by with
  from as is are was be been has have had will shall must should also only now then no not we us you it they which who so
  whose where whether related relating involving made raised submitted sent lodged filed received uploaded serviced settlement
  payment claim claimed case request admission admitted hospitalisation hospitalization patient member insured hence
  policyholder health insurance insurer network hospital treatment treated management surgery surgical procedure operation
  repair platelet diagnosis final disease illness ailment fever acute infection artery total amount bill estimate sum stay count
  date new fresh following above below initial first later subsequent further other same henceforth therefore accordingly
  inpatient individual approval authorisation authorization accept process consider approve settle entertain pay
  accompany support when if submitting sending raising filing lodging include including covers covering apply applies
  documentation document checklist review assessment purpose reason entire whole attach enclose after before since during upon per normal open laparoscopic future many most both relevant concerned
  applicable complete completed related kidney renal send submit file make raise lodge seek more less one two three`.split(
    /\s+/,
  ),
);

const CLAIMS =
  '(?:claims?|cases?|admissions?|patients?|requests?|surger(?:y|ies)|procedures?|polic(?:y|ies)|hospitals|STAGE=\\w+)';
const ONE_WORD = "(?<![\\w='-])([a-z][a-z-]*)(?![\\w='-])";

/** Where a sentence names a kind of claim: just before "claims", after "claims for", and in a row of diagnoses. */
const NAMING = new RegExp(
  anyOf(
    `(?<!\\b(?:will|shall|must|cannot|we|please) )${ONE_WORD}(?= ${CLAIMS}\\b)`,
    `(?<=\\b${CLAIMS} (?:for|of|involving|under|from|(?:treated |admitted )?(?:in|with)(?: the| an?)?) )${ONE_WORD}`,
    `(?<=^(?:¦,? )?for )${ONE_WORD}`,
    `${ONE_WORD}(?= (?:and|or) DX)`,
    `(?<=DX=\\w+ (?:and|or) )${ONE_WORD}`,
  ),
);

/** A condition in which nothing was recognised. */
const BARE_CONDITION =
  /\b(?:if|where(?:ver)?|when(?:ever)?|unless|provided|in (?:which|the event|case of)|except|other than|excluding)\b(?! (?:you|any,|applicable|(?:\w+ ){0,3}(?:following|below|undermentioned)|the request is|sending|submitting|raising|filing|submitted|lodged|filed|sent|the claim is|it follows))[^A-Z¦,;:.]*(?:[,;:.]|$)/;
/** A figure, an age or an alternative that no reader took. */
const LEFT_OVER = /\b(?:SUM|HOURS)=|\baged?\b|\b(?:except|other than|excluding)\b.*DX|¦,? or (?:there|if|where|when)/;

/** Whether the rest of a clause narrows the claims in a way that was not understood. */
export const hidesCondition = (rest: string): boolean =>
  LEFT_OVER.test(rest) ||
  BARE_CONDITION.test(rest) ||
  findAll(NAMING, rest).some(
    ({ text }) => !text.endsWith('ing') && !PLAIN.has(text.replace('-', '')) && !PLAIN.has(text.replace(/s$/, '')),
  );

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
