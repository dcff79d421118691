import { matchesOf, wholeWords } from '../text/phrases';
import { idsOf } from './catalogue';
import type { Reason } from './reasons';

/** Words that go with a ground without stating it. */
const HINTS = {
  hospitalization_not_justified:
    /stable|mild|oral\w*|needed|necessary|warrant\w*|tests|investigations|observation|home|clinic|hospital bed/,
  pre_existing_disease:
    /proposal|declar\w+|disclos\w+|long-standing|chronic|history|known case|before|prior|inception|since \d+|for \d+ y(?:ea)?rs|k\/c\/o|h\/o|\w+ (?:policy )?year/,
  room_rent_cap: /room|rent|ward|suite|deluxe|sharing|shared|category/,
  delayed_intimation: /intimat\w+|notice|notif\w+|informed|deadline|time limit|stipulated|days (?:after|later)/,
  non_payable_items: /items|food|meals|kits?|cotton|gauze|syringes?|telephone|attendant|personal/,
  waiting_period: /wait\w*|months|continuous|listed|policy year|first (?:\w+ )?years?|completed/,
  missing_documents: /documents?|papers|reminders?|originals?|quer(?:y|ies)|unanswered|asked for/,
  sub_limit: /limit|cap|maximum|ceiling|sum insured|up to|balance/,
  tariff: /rates?|price|agreed|agreement|package|contract\w*|negotiated|prevailing/,
  policy_exclusion: /not covered|does not cover|alcohol|cosmetic|scope|never covered/,
  policy_not_in_force: /renew\w+|expir\w+|premium|resigned|employment|enrol\w+|ended|gap/,
  discrepancy: /differ\w*|handwriting|altered|verif\w+|investigator|genuine|false|whereas|match/,
} satisfies Partial<Record<Reason, RegExp>>;

const SEARCHES = idsOf(HINTS).map((reason) => ({ reason, pattern: wholeWords([HINTS[reason]], 'gi') }));
const MIN_HINTS = 2;

/** For wording in which `findReasons` knows no phrase: the one ground that most of its words point to, if any does. */
export function guessReason(text: string): Reason | null {
  const [best, second] = SEARCHES.map(({ reason, pattern }) => ({
    reason,
    hints: new Set(matchesOf(text, pattern).map(([word]) => word.toLowerCase())).size,
  })).sort((a, b) => b.hints - a.hints);
  return best && best.hints >= MIN_HINTS && best.hints > (second?.hints ?? 0) ? best.reason : null;
}
