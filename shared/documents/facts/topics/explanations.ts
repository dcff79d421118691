import { dayAfter, said, stated } from './topic';

const UNABLE =
  '(?:could not|unable to|not (?:able|in a (?:position|state|condition)) to|no (?:state|position|condition) to|no one|nobody)';
const REGISTERED = 'registered|filed|lodged|made|done';

/** What doctors, families and the desk explain in certificates and covering letters. */
export const EXPLANATIONS = {
  delay_reason: stated('present', {
    says: [
      '(?:delay*|late) … (?:because|due to|owing to|on account of|since|as (?:the|he|she|i|my|we)|caused by|regretted as)',
      `reason for (?:the )?(?:delay*|late)|${UNABLE} … (?:intimat*|inform*|notif*|submi*|contact*)`,
      'unconscious*|sedated|bed ?rest|bed-?ridden|house-?bound|(?:could not|unable to) (?:travel|move|leave)',
      'lives alone|unaccompanied|travell?ing alone|(?:was|were) alone … (?:bedside|attend*|with*|hospital*)',
      'bereave*|death (?:of|in) (?:his|her|the*|my)|(?:only|sole|no) (?:\\w+ )?(?:attendant|relative|family member)s?',
      '(?:policy (?:details|papers|card|documents?|number)|(?:insurance|health|e-?) ?cards?) … (?:not (?:available|known|traceable|with)|traced|found|located)',
      '(?:portal|helpline|server|toll-?free)s? … (?:down(?:time)?|unreachable|not (?:working|reachable))',
    ],
    unless: 'if|no delay*',
    negatable: true,
  }),
  intimation_sent_on: stated('day', {
    says: 'intimat(?:ed|ion)|sent|(?:e-?mail|call|fax)(?:ed)? to|date(?! of (?:adm|birth|disch))',
    unless: 'admi* (?:on|date*)|doa',
    value: dayAfter,
  }),
  clarification: said(
    '(?:clerical|typing|typographical|transcription|data[- ]entry|inadvertent|recording) (?:error|mistake|slip)s?',
    '(?:wrongly|erroneously|inadvertently|mistakenly|incorrectly) \\w+|by (?:mistake|oversight|error)|in error',
    'should (?:be )?read|correct (?:\\w+ ){1,3}(?:is|was)|the same (?:person|patient|individual)',
    '(?:difference|discrepancy|mismatch|variation) (?:\\w+ ){0,6}(?:is|arose|because|due)',
    'provisional diagnosis (?:\\w+ ){0,8}(?:revised|changed)',
  ),
  /** A paper that is asked for does not exist, or not yet. */
  paper_unavailable: said(
    `(?:no|nor|not) … (?:fir|mlc|police (?:complaint|report|case)) (?:\\w+ ){0,3}(?:${REGISTERED})`,
    `(?:fir|mlc|histopath*|hpe|biopsy|culture*|report*) … (?:not (?:been )?(?:${REGISTERED}|applicable)|awaited|pending)`,
  ),
  complained_on: stated('day', {
    says: '(?:grievances?(?! (?:cell|officer|team|redressal))|complain(?:ts?|ed)|representation|your (?:letter|e-?mail)(?<=grievance.{0,101})) … (?:dated?|o[nf])',
    unless: 'chief|presenting',
    value: dayAfter,
  }),
  complaint_answered_on: stated('day', {
    says: '(?:grievance (?:cell|officer|team)|gro)\\b[^.;\\d]{0,15}(?:reply|response|addendum|letter)',
    value: dayAfter,
  }),
  complaint_refused: stated('present', {
    onlyWith: 'grievance*|complain*|representation*',
    says: '(?:repudiation|rejection|decision|denial|deduction)s? … (?:stands|upheld|maintained|unchanged|confirmed)',
  }),
  not_a_listed_condition: said(
    'not … (?:fall|come|listed|included|among|one of)[^;]{0,50}(?:list*|specified|named|waiting)',
  ),
};
