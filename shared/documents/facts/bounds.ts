import { endingIn, startingWith } from '../../text/phrases';
import { after, before, type Span } from '../../text/spans';
import type { Reading } from './fact';

const BELOW = endingIn(
  '(?<!not )(?:below|under|less than|lower than|short of)(?: the)?',
  'within|inside|up ?to|not more than',
  '(?:never|not) (?:rose|rise|went|go|climb*) (?:above|over|beyond)',
);
const ABOVE = endingIn(
  '(?<!not )(?:above|over|more than|beyond|exceed*|upwards of)(?: the)?',
  'at least|not less than',
);
const ROUGHLY = endingIn('about|around|approx*\\.?|roughly|some|close to|near|lagbhag|kareeb');
const NOT_QUITE = endingIn('nearly|almost|not quite');
const ROUGH_SHARE = 0.15;

/** Whether a number is given as a limit or an estimate. `slack` is what its rounding alone allows. */
export function precisionOf(
  text: string,
  span: Span,
  value: number,
  slack: number,
): Pick<Reading, 'bound' | 'slack' | 'fallsShort'> {
  const lead = before(text, span);
  if (BELOW.test(lead) || /< ?$/.test(lead) || FEWER.test(after(text, span))) return { bound: 'below', slack };
  if (ABOVE.test(lead) || /> ?$/.test(lead) || MORE.test(after(text, span))) return { bound: 'above', slack };
  if (NOT_QUITE.test(lead)) return { slack: Math.max(slack, value * ROUGH_SHARE), fallsShort: true };
  return { slack: ROUGHLY.test(lead) || /~ ?$/.test(lead) ? Math.max(slack, value * ROUGH_SHARE) : slack };
}

const FEWER = startingWith('or (?:less|lower|below)|se (?:kam|neeche|niche)|ke andar');
const MORE = startingWith('or more|se (?:zyada|jyada|upar)');

const RULE_BEFORE = endingIn(
  '(?:requir*|stipulat*|mandat*|demands?|asks? for|insists? on|permit*|allow*|condon*)(?: \\w+){0,2}',
  '(?:minimum|maximum|limit|ceiling|threshold|cut-?off|criteri*|norm|window|deadline)(?: \\w+){0,2}',
  "(?:bulletin|circular|clause|guidelines?|rule)(?:'s)?(?: \\w+){0,4}",
  '(?:policy|condition|terms?|wording)(?: \\w+){0,2} (?:says|states|needs|wants|provides)(?: \\w+){0,4}',
  '(?:goal|target|(?:critical|panic|alert) (?:value|level))s?:?(?: \\w+)?',
  '(?:your|their)(?: own| new| revised)?',
  '(?:normal|ref*|biological)\\.?(?: range| interval| value)?(?: is| of| being)?',
);
const RULE_AFTER = startingWith(
  '(?:/ ?\\w+ )?(?:minimum|limit|ceiling|threshold|cut-?off|criteri*|norm|window|deadline|rule|requirement|clause|condition|mark)',
  '(?:that |which |as )?(?:is |are |now )?(?:you |your \\w+ |the \\w+ )?(?:now )?(?:requires?|stipulat*|mandat*|allow*|permit*|specifi*|laid down|asked)',
  '(?:as |now )?required (?:by|under|in|as per)',
);

/** Whether a number is the payer's rule or a normal range, and so says nothing about this patient. */
export const isRule = (text: string, span: Span): boolean =>
  RULE_BEFORE.test(before(text, span)) || RULE_AFTER.test(after(text, span));
