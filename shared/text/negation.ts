import { anyOf, phrases, startingWith } from './phrases';
import { after, before, findAll, type Span } from './spans';

/** `supposed` is only feared, advised or looked for. `unsure` is an item of a list that a "no" may or may not reach. */
export type Stance = 'affirmed' | 'denied' | 'supposed' | 'unsure';

/** The words that turn a statement round, for use inside a longer phrase. */
export const NOT = anyOf('no|not|never|nothing|none|neither|nor|nowhere|without|nil');

const ANY_NOT = new RegExp(`\\b${NOT}\\b|n't\\b`, 'i');

/** Whether anything at all is negated in a text. `stanceOn` tells whether one thing is. */
export const hasNegation = (text: string): boolean => ANY_NOT.test(text);

/** A patient denies a symptom; a payer denies a claim, which negates nothing. */
const PATIENT_DENIED = '(?<=^|(?:patient|pt|s?he|mother|father|attendant|relatives?|but|and) (?:\\w+ )?)denied';
const NOT_THE_SYMPTOM = '(?! (?:the|this|our|it|as|on|for|by|under|because|due|citing|stating|claims?|cashless)\\b)';
const NEGATION = phrases(
  `${NOT}|[a-z]+n't|non(?=[- ]?$)|bina`,
  `denies|denying|denied any|${PATIENT_DENIED}${NOT_THE_SYMPTOM}`,
  'absence of|normal(?![,.;])|negative for|free (?:of|from)|ruled out(?: for)?',
);

/** These begin with a "no" that denies nothing about what follows. */
const FALSE_NEGATION = startingWith(
  'not (?:only|just|merely|forget|overlook|ignore|disputed?)',
  'no (?:break|gap|lapse|doubt|option|choice|relief|improvement|response|benefit)',
  '(?:not|never) (?:\\w+ ){0,2}(?:possible|manag*|give|given at home|stop*|control*|settl*|subsid*|surviv*)',
  '(?:not|never) (?:\\w+ ){0,2}(?:respond*|improv*|reliev*|help*|toler*)',
  'not (?:able|keep*|taking|retain*|accepting|maintain*)',
  'not (?:\\w+ )?(?:appl*|cover*|exclu*|bar|count|operate|extend)',
  "(?:ca|could)n't|nil (?:by mouth|oral*|per)|normal (?:saline|delivery|vaginal)|no\\.? ?:? ?\\d+",
);
const INABILITY = /\b(?:can|could) $/;

const OF_THE_THING = anyOf(
  'test|report|level|count|therapy|support|care|stay|signs?|antigen|serology|smear|fever|ns ?1|ig[mg]',
  'was|were|is|are|has|have|had|been|also|ever|bhi|at all',
);
const HAPPENED = anyOf(
  'seen|done|given|present|found|noted|required|needed|taken|tried|started|used|administered|performed|detected',
  'identified|visuali[sz]ed|recorded|attempted|there|low|opted|applicable|available|hua|hui|tha|thi|diya|diye|kiya|karaya',
);
const ABSENT = anyOf(
  'absent|nil|none|ruled out|excluded|neg(?:ative)?|-?ve|non[- ]?reactive|n/a',
  `(?:not|never) (?:\\w+ )?${HAPPENED}(?! (?:at home|in (?:the )?opd))`,
  '(?:no|never|denied)(?= ?[.,;]| {2}|$)(?<!(?:was|were|is|been) denied)|denied by (?:the )?patient',
);
const STAYED = '(?:(?:levels?|counts?|was|were|is|are|stayed|remained|all|also|quite|always|within) ){1,4}';
const DENIED_AFTERWARDS = startingWith(
  `(?:${OF_THE_THING}[ :/-]{1,3}){0,4}${ABSENT}`,
  `${STAYED}(?:normal|fine|stable|maintained|unremarkable|not (?:raised|elevated|high|deranged|abnormal|affected))`,
  'normal|wnl',
);

const SUPPOSING = phrases(
  '(?:risk|fear|chance|possibility|danger|suspicion) of',
  '(?:watch*|monitor*|observ*|look*|check*|screen*|evaluat*) (?:\\w+ )?for(?! (?:\\d+|\\w+ (?:hours|days)))',
  'rule out|r/o|(?:suspected|possible)(?= $)|prevent|avoid|in case(?: of)?|if|whether',
  '(?:explained|counsell?ed) (?:about|regarding|on)|when to|may (?:need|require)',
  '(?:return|report|come)(?: back| immediately| to \\w+){1,3} (?:for|on|with)',
);
const SUPPOSED_AFTERWARDS = startingWith(
  '(?:\\w+ ){0,3}(?:if (?:needed|required|necessary)|sos)',
  '(?:\\w+ )?(?:occurs?|develops?|recurs?)',
);

/** Where the reach of a "no" or an "if" ends. */
const CLAUSE_BREAK = new RegExp(
  anyOf(
    /[;:()]| - |\S {2}/,
    phrases(
      'but|however|yet|though|although|whereas|while|because|since|so|hence|therefore|thus|as|which|who|that|when|until',
      'with|due to|owing to|despite|after|needing|requiring|except|only|lekin|isliye',
    ),
  ),
);
const ITEM_BREAK = /, (?:and )?|\band\b/;
/** What stands between the commas of a list, as against a new clause. */
const MAX_ITEM_LENGTH = 28;
const VERB = phrases(
  'was|were|is|are|had|has|have|needed|required|received|developed|got|given|started|s?he|we|patient',
);
const LIST_CLOSES = /^(?:[^,]{0,24}, ){0,3}[^,]{0,24}\b(?:or|nor)\b/;

const lastClauseOf = (lead: string) => lead.slice(findAll(CLAUSE_BREAK, lead).at(-1)?.end ?? 0);

/** Whether a cue governs the words that come after `between`, and are followed by `rest`. */
function reaches(between: string, rest: string): 'yes' | 'perhaps' | 'no' {
  const words = between.replace(/^ ?:/, '');
  if (CLAUSE_BREAK.test(words)) return 'no';
  const [, ...items] = words.split(ITEM_BREAK);
  if (items.length === 0) return 'yes';
  if (items.some((item) => item.length > MAX_ITEM_LENGTH || VERB.test(item))) return 'no';
  if (!/\band\b/.test(words) && LIST_CLOSES.test(items.at(-1) + rest)) return 'yes';
  return VERB.test(rest.split(ITEM_BREAK)[0] ?? '') ? 'no' : 'perhaps';
}

/** The words around a span, in lower case. `rest` begins with the span's own. */
function contextOf(text: string, span: Span) {
  const [lead, next] = [before(text, span).toLowerCase(), after(text, span).toLowerCase()];
  return { lead, next, rest: text.slice(span.start, span.end).toLowerCase() + next };
}

function denialOf(text: string, span: Span): 'yes' | 'perhaps' | 'no' {
  const { lead, next, rest } = contextOf(text, span);
  // The plural's ending and an aside in brackets stand between a thing and what is said of it.
  if (DENIED_AFTERWARDS.test(next.replace(/^s?(?: ?\([^()]{0,20}\))?\s*/, ' '))) return 'yes';
  const cue = findAll(NEGATION, lead).findLast(
    ({ start }) => !FALSE_NEGATION.test(lead.slice(start) + rest) && !INABILITY.test(lead.slice(0, start)),
  );
  const between = cue && lead.slice(cue.end);
  return between === undefined || /^ ?:/.test(between) ? 'no' : reaches(between, rest);
}

/** Whether the sentence says that this thing is absent: "no IV fluids were given", "bleeding: nil". */
export const isDenied = (text: string, span: Span): boolean => denialOf(text, span) === 'yes';

/** Whether the thing is only feared, advised or looked for: "watched for bleeding", "return if vomiting recurs". */
export function isSupposed(text: string, span: Span): boolean {
  const { lead, next, rest } = contextOf(text, span);
  const cue = findAll(SUPPOSING, lead).at(-1);
  const isGoverned = cue !== undefined && reaches(lead.slice(cue.end), rest) !== 'no';
  return isGoverned || /\? ?$/.test(lead) || SUPPOSED_AFTERWARDS.test(next);
}

/** What a sentence, in any case, holds of the thing that stands at `span`. */
export function stanceOn(text: string, span: Span): Stance {
  if (isSupposed(text, span)) return 'supposed';
  return ({ yes: 'denied', perhaps: 'unsure', no: 'affirmed' } as const)[denialOf(text, span)];
}

/** The part of the clause that leads up to those words, in lower case. A list that "or" closes is one clause. */
export function leadUpTo(text: string, span: Span): string {
  const { lead, rest } = contextOf(text, span);
  const clause =
    lastClauseOf(lead)
      .split(/\band\b/)
      .at(-1) ?? '';
  const item = clause.split(', ').at(-1) ?? '';
  return LIST_CLOSES.test(item + rest) ? clause : item;
}
