import { followedBy } from '../../../text/phrases';
import { oneOf, type Statements } from './statement';
import { dayAfter } from './values';

const TELLING_THE_PAYER = /intimat\w+|inform\w*|notif\w+|submi\w+|contact/;

/** What doctors, families and the desk explain in certificates and covering letters. */
export const EXPLANATIONS = {
  delay_reason: {
    says: oneOf(
      followedBy(
        /delay(?:ed)?|late/,
        /because|due to|owing to|on account of|since|as (?:the|he|she|i|my|we)\b|caused by|regretted as/,
      ),
      /reason for (?:the )?(?:delay|late)/,
      followedBy(
        /could not|couldn't|unable to|not (?:able|in a (?:position|state|condition)) to|no (?:state|position|condition) to|no one|nobody/,
        TELLING_THE_PAYER,
      ),
      /unconscious/,
      /bed ?rest|bed-?ridden|house-?bound|lives alone|bereave|death (?:of|in) (?:his|her|the|my)|(?:could not|unable to) (?:travel|move|leave)/,
      /unaccompanied|travell?ing alone|sedated/,
      /(?:only|sole|no) (?:\w+ )?(?:attendant|relative|family member)/,
      followedBy(/(?:was|were) alone|lives alone/, /bedside|attend|with|hospital/),
      followedBy(
        /policy (?:details|papers|card|documents?|number)|(?:insurance|health|e-?) ?card/,
        /not (?:available|known|traceable|with)|traced|found|located/,
      ),
      followedBy(/portal|helpline|server|toll-?free/, /down|unreachable|not (?:working|reachable)/),
    ),
    unless: /\bif\b|\bno delay/i,
    negatable: true,
  },
  intimation_sent_on: {
    says: oneOf(/intimat(?:ed|ion)/, /sent\b/, /(?:e-?mail|call|fax)(?:ed)? to\b/, /date\b(?! of (?:adm|birth|disch))/),
    unless: /\badmi\w+ (?:on|date)|\bdoa\b/i,
    value: dayAfter,
  },
  clarification: {
    says: oneOf(
      /(?:clerical|typing|typographical|transcription|data[- ]entry|inadvertent|recording) (?:error|mistake|slip)/,
      /(?:wrongly|erroneously|inadvertently|mistakenly|incorrectly) \w+/,
      /by (?:mistake|oversight|error)/,
      /in error/,
      /should (?:be )?read/,
      /correct (?:\w+ ){1,3}(?:is|was)\b/,
      /(?:one and )?the same (?:person|patient|individual)/,
      /(?:difference|discrepancy|mismatch|variation) (?:\w+ ){0,6}(?:is|arose|because|due)/,
      /provisional diagnosis (?:\w+ ){0,8}(?:revised|changed)/,
    ),
  },
  /** A paper that is asked for does not exist, or not yet. */
  paper_unavailable: {
    says: oneOf(
      followedBy(
        /no/,
        /(?:fir|mlc|police (?:complaint|report|case)) (?:\w+ ){0,3}(?:registered|filed|lodged|made|done)/,
      ),
      followedBy(
        /fir\b|mlc\b|histopath\w*|hpe\b|biopsy|culture|report/,
        /not (?:been )?(?:registered|filed|lodged|made|done|applicable)|awaited|pending/,
      ),
    ),
  },
  complained_on: {
    says: followedBy(
      /\b(?:grievance(?! (?:cell|officer|team|redressal))|complain(?:t|ed)|representation|(?<=grievance.{0,90})your (?:letter|e-?mail))/,
      /dated|o[nf]\b|date/,
    ),
    unless: /chief|presenting/i,
    value: dayAfter,
  },
  complaint_answered_on: {
    says: /\b(?:grievance (?:cell|officer|team)|gro)\b[^.;\d]{0,15}(?:reply|response|addendum|letter)/i,
    value: dayAfter,
  },
  complaint_refused: {
    onPageWith: /grievance|complain|representation/i,
    says: followedBy(
      /\b(?:repudiation|rejection|decision|denial|deductions?)/,
      /stands|upheld|maintained|unchanged|confirmed/,
    ),
  },
  not_a_listed_condition: {
    says: followedBy(
      /\b(?:does not|is not|not)\b/,
      /(?:fall|come|listed|included|among|one of)[^;]{0,50}(?:list|specified|named|waiting)/,
    ),
  },
  reconstructive: {
    says: oneOf(
      /reconstruct\w+/,
      /not (?:\w+ ){0,4}(?:cosmetic|aesthetic)/,
      /post-? ?burn/,
      /functional (?:impairment|disability|indication)/,
      /restore function/,
    ),
    contrary: /\b(?:for cosmetic|cosmetic (?:reasons?|purposes?|concern))/i,
  },
  obesity_illness: {
    says: oneOf(
      /sleep apn\w+/,
      /uncontrolled (?:type 2 |t2)?(?:diabetes|dm)/,
      /cardiomyopathy/,
      /coronary (?:heart|artery) disease/,
    ),
    negatable: true,
  },
  amateur: { says: oneOf(/not a professional/, /amateur/, /recreation\w*/, /(?:as a )?hobby/, /leisure/) },
  no_offence: {
    says: oneOf(
      followedBy(/no/, /(?:offence|charge|case|criminal)\w* (?:\w+ ){0,4}against/),
      /valid driving licen[cs]e/,
      /pillion/,
    ),
  },
  life_threatening: { says: oneOf(/life[- ](?:threatening|saving)/, /critical condition/), negatable: true },
  established_treatment: {
    says: oneOf(
      /standard (?:of care|treatment|therapy)/,
      /(?:established|approved|recommended) (?:\w+ ){0,2}(?:treatment|therapy|by|in)\b/,
      /guidelines?/,
      /not (?:an? )?(?:experimental|unproven)/,
    ),
    negatable: true,
  },
  ectopic: { says: oneOf(/ectopic/, /tubal pregnancy/), negatable: true },
  not_for_fertility: { says: followedBy(/\b(?:not|unrelated|no)\b/, /(?:in)?fertility|sterility|contracepti/) },
  stay_from: { says: oneOf(/stay\b/, /admitted\b/, /admission\b/, /doa\b/), value: dayAfter },
  sample_taken_on: {
    says: oneOf(/collected/, /collection/, /sample (?:date|taken|drawn)/, /^date\b(?! of)/),
    value: dayAfter,
  },
} satisfies Statements;
