import { sumsIn } from '../../../text/parse-rupees';
import { type Found, firstSum, labelledSum, mentioned, said, stated, topic } from './topic';

const IMPLANT = '(?:implant|stent|lens|iol|mesh|prosthesis)';
const EXTRA = 'extra|separately|at actuals|in addition';
/** A row that ends in a sum. */
const PRICED_ROW = /^(?=.*[a-z]{3}).*[\s:₹.]\d[\d,]*(?:\.\d\d)?(?:\/-)?\.?(?: \([^()]*\)\.?|: [a-z][a-z -]{2,40})?$/i;
const NOT_A_CHARGE =
  /\b(?:total|net|paid|advance|balance|deposit|received|due|payable by|(?:bill|ip|invoice|receipt|reg|policy|claim) ?(?:no|number)|date|uhid|gstin|phone|ph|tel|pin|mobile|mrn|mr no|ipd? no|name|sex)\b|[a-z][ :]+\d{6,}$/i;

/** `8,000 x 4`, `4 days @ 8,000`, or a row of days, rate and amount: the rate is the sum that the days multiply. */
function dailyRate({ sentence: row }: Found): number | null {
  const [rate, amount] = sumsIn(row);
  if (rate === undefined) return null;
  const days = [...row.matchAll(/(?<![\d,./-])\d{1,2}(?![\d,/-])/g)].map(Number);
  if (amount !== undefined && days.some((count) => count * rate === amount)) return rate;
  return /per day|a day|days? at|\/ ?day|@|\d ?x ?(?:rs|₹|\d)|days? ?x/.test(row) ? rate : null;
}

/** What bills, tariff cards and the billing desk's letters say. */
export const BILLING = {
  package_price: labelledSum('package(?: rate| price)?'),
  package_rate: stated('paise', { says: 'package*|agreed (?:rate|tariff)s?', value: firstSum }),
  room_rent: labelledSum('room (?:rent|rate|tariff)'),
  room_rate: stated('paise', {
    each: 'item',
    says: 'room*|ward*|bed charges|suite*|deluxe|twin sharing',
    unless: '(?:sub)?limit*|eligib*|up ?to|entitle*|sum insured|icu',
    value: dailyRate,
  }),
  room_class: mentioned(topic('word'), {
    says: '(?:(?:stayed|was|admitted|kept|nursed) in|occupied|(?<=^|[,;] )room(?: occupied| availed)?:)(?: an?| the)? (?:(?<twin>twin|semi)|single|private|(?<other>general|deluxe|suite))',
    value: ({ groups }) => groups.other ?? (groups.twin ? 'twin' : 'single'),
  }),
  implant_cost: labelledSum(
    `${IMPLANT}(?: (?:invoice|cost|price|costs))+|(?:cost|price) of (?:the )?${IMPLANT}|invoice (?:cost|price|total)`,
  ),
  bill_total: labelledSum(
    '(?:grand|bill|gross|net) total|(?:total|final|gross|net|hospital) bill|(?:total|net|gross) (?:amount|payable)|amount payable|^total',
  ),
  charge: stated('paise', {
    asWritten: true,
    each: 'item',
    says: PRICED_ROW,
    unless: NOT_A_CHARGE,
    value: ({ sentence }) => sumsIn(sentence.replace(/\([^()]*\)\.?$/, '')).at(-1) ?? null,
  }),
  /** `false` when prices do rise with the room. */
  same_price_in_every_room: stated('present', {
    says: [
      '(?:same|uniform*|identical*) … (?:all|every|any|each|across) (?:\\w+ ){0,2}(?:room*|ward*|categor*|class*)',
      '(?:charge*|rate*|fees?|price*|tariff*) … do(?:es)? not (?:vary|differ|change|depend)',
      '(?:no ?|not (?:\\w+ ){1,2})differential (?:billing|pricing|tariffs?)',
      '(?:irrespective|regardless|independent) of (?:the )?(?:room*|ward*|class*|categor*)',
    ],
    contrary: '(?:vary|varies|differ) (?:by|with|according to) (?:the )?rooms?|follows differential billing',
  }),
  room_unavailable: said(
    'no (?:\\w+[ -]){0,4}(?:room|bed)s? … (?:available|vacant)|non-?availability',
    '(?:rooms?|beds?|category) … (?:not available|unavailable|occupied)',
  ),
  outside_package: said(
    'packages? … (?:exclud*|does not (?:include|cover))',
    `(?:implant*|lens*|iols?|stent*|mesh*) … (?:${EXTRA}|excluded)`,
    `(?:conversion|complicat*|(?:added|extra|longer) stay) … (?:${EXTRA}|itemi[sz]ed)`,
  ),
  tariff_agreed: stated('present', {
    says: [
      '(?:tariffs?|rates|mou|agreements?|schedule of charges) … (?:signed|agreed|executed|negotiated) (?:with|between|by|on)',
      'mou (?:with|between|dated)',
    ],
    unless: 'not',
  }),
  billed_at_tariff: stated('present', {
    says: '(?:billed|charge[ds]|bill) … (?:as per|according to|in line with|at) (?:the |our )?(?:\\w+ ){0,2}(?:tariffs?|schedule of charges|soc|mou|rate list)',
    unless: 'not',
  }),
  authorisation_number: stated('word', {
    asWritten: true,
    says: /\b(?:AL|authori[sz]ation|pre-?auth) (?:no\.?|number)[\s:.-]*(?<code>[A-Z\d][A-Z\d/-]{3,30}\d)/i,
    value: ({ groups }) => groups.code ?? null,
  }),
};
