import { toPaise } from '../../text/rupees';
import { before, endingIn, findAll } from './phrases';
import type { Sentence } from './sentences';
import type { Reading, Topic } from './topics';

const AMOUNT =
  /(?<![\w.,/-])(?:(?:rs\.?|inr|₹) ?)?(?<digits>\d{1,3}(?:,\d{2,3}){1,3}(?:\.\d\d)?|\d{1,9}(?:\.\d\d?)?)(?: ?(?<scale>lakhs?|lacs?|l|k)\b)?(?!\d| ?%)/;
const MIN_RUPEES = 300;
const IS =
  '(?: \\(?(?:is|was|of|at|amount|value|only|comes to|came to|being|rs\\.?|inr|charged|billed|per day|a day)\\)?){0,4}';
const IMPLANT = '(?:implant|stent|lens|iol|mesh|prosthesis)';

/** By the words just before an amount. The first that fits wins. */
const LABELS: [Topic, RegExp][] = [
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

export function readAmounts({ text, locate }: Sentence): Reading[] {
  return findAll(AMOUNT, text).flatMap((amount) => {
    const { digits = '', scale } = amount.groups;
    const unit = scale === undefined ? 1 : scale === 'k' ? 1000 : 100_000;
    const rupees = Number(digits.replaceAll(',', '')) * unit;
    const [topic] = (rupees >= MIN_RUPEES && LABELS.find(([, label]) => label.test(before(text, amount)))) || [];
    return topic
      ? [{ topic, value: toPaise(rupees), span: locate(amount), slack: toPaise(Math.max(1, unit / 10)) }]
      : [];
  });
}
