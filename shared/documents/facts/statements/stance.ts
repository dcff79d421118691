/** `unsure` covers advice, warnings and lists that a "no" may or may not reach. It yields no fact. */
export type Stance = 'affirmed' | 'denied' | 'unsure';

/** Where an earlier "no" stops reaching. */
const CLAUSE_BREAK =
  /[;:.]\s|\b(?:but|however|hence|so|therefore|because|though|although|despite|until|and (?:was|were|had|needed|required|received|developed))\b|\s{2}/gi;
const NEGATOR =
  /\b(?:no|not|nor|neither|never|without|nil|denie[sd]|absence of|negative for|free (?:of|from)|ruled out)\b|n't\b/i;
/** "Not" that describes the illness, and denies nothing that follows. */
const NOT_COPING =
  /\bnot (?:able|keep|tolerat|tak|retain|accept|respond|improv|settl|subsid|reliev|control|maintain)\w*|\bno (?:relief|improvement|response)|\bno\.? ?[:\d]/gi;
const DENIED_AFTER =
  /^s?[\s:=–-]*(?:\([^)]{0,20}\)\s*)?(?:(?:was|were|is|are|has been) )?(?:(?:nil|none|no|absent|negative|never)\b(?! \w+ (?:was|were))|not (?!toler|control|reliev|settl|respond|subsid)|ruled out|n\/?a\b)/i;
const HYPOTHETICAL =
  /\b(?:if|in case|watch(?:ed)? for|watch out|look(?:ed)? (?:out )?for|(?:monitor|observ|check)\w* for|risk of|to (?:prevent|rule out)|r\/o|return|report (?:back|to|immediately)|come (?:back|to)|seek|explained|counsell?ed|when to|may (?:need|require))\b/i;
const HYPOTHETICAL_AFTER = /\b(?:if (?:needed|required|necessary)|sos)\b|\b(?:occurs?|develops?|recurs?)\b/i;

/** Whether a sentence affirms or denies the words from `start` to `end`. */
export function stanceOn(sentence: string, start: number, end: number): Stance {
  const before = sentence.slice(0, start);
  const after = sentence.slice(end);
  if (HYPOTHETICAL.test(before) || HYPOTHETICAL_AFTER.test(after.split(/[,;]/)[0] ?? '')) return 'unsure';
  if (DENIED_AFTER.test(after)) return 'denied';
  const clause = before.replace(NOT_COPING, '').split(CLAUSE_BREAK).at(-1) ?? '';
  if (!NEGATOR.test(clause)) return 'affirmed';
  return NEGATOR.test(clause.split(',').at(-1) ?? '') ? 'denied' : 'unsure';
}
