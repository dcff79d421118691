import { anyOf } from '../../text/phrases';
import { findAll } from '../../text/spans';
import { PAPER_NOUN } from './marks';

/** Words that narrow nothing where they describe a claim. Any other word there may be a condition. */
const PLAIN = new Set(
  `a an the all any every each such these those this that its their our your both either or and of for in on to at by with
  from as is are was be been has have had will shall must should also only now then no not we us you it they which who
  whose where whether alike including related relating pertaining involving arising towards made raised submitted sent
  lodged filed received uploaded processed processing serviced administered handled managed routed settled settlement
  payment paid payable claim claimed case request admission admitted hospitalisation hospitalization patient member
  insured beneficiary policyholder customer policy health insurance general company tpa ltd limited network hospital
  provider partner empanelled treatment treated management surgery surgical procedure operation repair removal diagnosis
  diagnosed final primary disease disorder illness ailment condition fever acute infection artery total amount value
  bill billed estimate estimated cost sum stay length duration count platelet lowest date dated period day inclusive
  onward effect effective immediate stage time submission file packet document documentation requirement mandatory
  required additional revised revision new fresh following below above follow list checklist circular notice sub subject
  re change update conservative trial physiotherapy therapy failed documented completed undergone intimation intimated
  delay delayed inpatient lasting last falling fall there more other type kind approval approved authorisation
  authorization basis mode under through via portal please note kindly henceforth forthwith further hereby temporary
  one same supporting certain issued respect when if unless without nadir recorded told informed insurer irrespective india across region requirement valid between validity apply applies applicable need late hour undergoing`.split(
    /\s+/,
  ),
);

const CLAIMS =
  '(?:claims?|cases?|admissions?|patients?|requests?|hospitali[sz]ations?|surger(?:y|ies)|procedures?|polic(?:y|ies)|hospitals|STAGE=\\w+)';
const VERB =
  '(?:must|shall|should|will|would|may|can(?:not)?|needs?|requires?|required|mandatory|compulsory|please|kindly|are|ha(?:ve|s) to|enclose|attach|submit|upload|no longer)';
const OPENS = anyOf(
  'for|where(?:ver)?|when(?:ever)?|if|in(?= \\w+ cases?| case| respect| the event| which)|involving|whose|who|under|arising|relating|related|appl(?:y|ies|icable)(?: only)? to|(?:limited|restricted|confined) to',
);

/** Where a sentence says which claims it means: just before "claims", just after it, and after "for" or "where". */
const DESCRIBING = new RegExp(
  anyOf(
    `\\b(?:${OPENS}|${CLAIMS}) (?:(?! ${VERB}\\b|PAPER|, (?![A-Z]|\\w+(?:,| and| or)))[^;:.(])+`,
    `(?:(?!\\b(?:${VERB}|that|with|to|of|for|accompany|process|accept|consider|PAPER=\\w+) )\\b[\\w=-]+(?: | ?/ ?|, (?=DX))){1,5}${CLAIMS}\\b`,
    '[\\w-]+(?=(?:,| and| or|/) ?DX)',
  ),
);
const WORD = /(?<![A-Z=\w-])[a-z\d][a-z\d']*/;
const isPlain = (word: string) =>
  PLAIN.has(word) || PLAIN.has(word.replace(/'?s'?$/, '')) || word === 'policies' || word === 'surgeries';

/** A figure, an exception or a choice that no reader took. */
const LEFT_OVER =
  /\b(?:SUM|HOURS)=|\b(?:except|other than|excluding|provided that|aged|unless (?!PAPER|.{0,50}PAPER|.{0,60}¦))|¦,? or (?!PAPER|the PAPER)/;

/** Whether the rest of a clause narrows the claims in a way that was not understood. */
export const hidesCondition = (rest: string): boolean =>
  LEFT_OVER.test(rest) ||
  findAll(DESCRIBING, rest).some(({ text }) => findAll(WORD, text).some((word) => !isPlain(word.text)));

const OTHER_PAPER = new RegExp(`(?<!please |kindly |to |this |on |these |those |such |said |above |both |following |two |other |the same )\\b${PAPER_NOUN}s?\\b(?! (?:amount|value|that))`);

export const namesOtherPaper = (rest: string): boolean => OTHER_PAPER.test(rest);
