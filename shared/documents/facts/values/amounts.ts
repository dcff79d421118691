import { numberOf } from '../../../text/numbers';
import { findSums } from '../../../text/parse-rupees';
import { endingIn } from '../../../text/phrases';
import { toPaise } from '../../../text/rupees';
import { before } from '../../../text/spans';
import type { Sentence } from '../plain-sentences';
import type { Reading, ValueTopic } from '../topics';

const MIN_PAISE = toPaise(300);
const IS =
  '(?: \\(?(?:is|was|of|at|amount|value|only|comes to|came to|being|rs\\.?|inr|charged|billed|per day|a day)\\)?){0,4}';
const IMPLANT = '(?:implant|stent|lens|iol|mesh|prosthesis)';

/** By the words just before an amount. The first that fits wins. */
const LABELS: [ValueTopic, RegExp][] = [
  ['sum_insured', endingIn(`sum (?:insured|assured)${IS}`)],
  [
    'room_rent_limit',
    endingIn(`(?:room(?: rent)? (?:limit|cap|eligibility|entitlement)|eligible (?:room )?rent|room rent up ?to)${IS}`),
  ],
  ['package_price', endingIn(`package(?: rate| price)?${IS}`)],
  ['room_rent', endingIn(`room (?:rent|rate|tariff)${IS}`)],
  [
    'implant_cost',
    endingIn(
      `${IMPLANT}(?: (?:invoice|cost|price|costs))+${IS}`,
      `(?:cost|price) of (?:the )?${IMPLANT}${IS}`,
      `invoice (?:cost|price|total)${IS}`,
    ),
  ],
  [
    'bill_total',
    endingIn(
      `(?:(?:grand|bill|gross|net) total|(?:total|final|gross|net|hospital) bill|(?:total|net|gross) (?:amount|payable)|^total)${IS}`,
    ),
  ],
];

/** "1.2 lakh" may be any sum that rounds to it. */
function slackOf(written: string): number {
  const scale = /\d ?([a-z]+)$/.exec(written)?.[1] ?? '';
  return toPaise(Math.max(1, numberOf(`1 ${scale}`) / 10));
}

export function readAmounts({ text, locate }: Sentence): Reading[] {
  return findSums(text).flatMap((sum) => {
    const [topic] = (sum.paise >= MIN_PAISE && LABELS.find(([, label]) => label.test(before(text, sum)))) || [];
    const slack = slackOf(text.slice(sum.start, sum.end));
    return topic ? [{ topic, value: sum.paise, span: locate(sum), slack }] : [];
  });
}
