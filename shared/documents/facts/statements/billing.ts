import { firstSumIn, sumsIn } from '../../../text/parse-rupees';
import { followedBy } from '../../../text/phrases';
import { oneOf, type Statements } from './statement';

const ROOM = /\b(?:room|ward|bed charges|suite|deluxe|twin sharing)/i;
const NOT_THIS_STAY = /limit|eligib|up ?to|entitle|sum insured|\bicu\b/i;
const PRICES = /charges?|rates?|fees?|prices?|tariff/;
const EVERY_ROOM = /(?:all|every|any|each|across) (?:\w+ ){0,2}(?:room|ward|categor|class)/;
/** A row that ends in a sum. */
const PRICED_ROW = /^(?=.*[a-z]{3}).*[\s:₹.]\d[\d,]*(?:\.\d\d)?(?:\/-)?\.?(?: \([^()]*\)\.?|: [a-z][a-z -]{2,40})?$/i;
const NOT_A_CHARGE =
  /\b(?:total|net|paid|advance|balance|deposit|received|due|payable by|(?:bill|ip|invoice|receipt|reg|policy|claim) ?(?:no|number)|date|uhid|gstin|phone|ph|tel|pin|mobile|mrn|mr no|ipd? no|name|sex)\b|[a-z][ :]+\d{6,}$/i;

/** `8,000 x 4`, `4 days @ 8,000`, or a row of days, rate and amount: the rate is the sum that the days multiply. */
function dailyRate(row: string): number | null {
  const [rate, amount] = sumsIn(row);
  if (rate === undefined) return null;
  const days = [...row.matchAll(/(?<![\d,./-])\d{1,2}(?![\d,/-])/g)].map(Number);
  if (amount !== undefined && days.some((count) => count * rate === amount)) return rate;
  return /per day|a day|days? at|\/ ?day|@|\d ?[x×] ?(?:rs|₹|\d)|days? ?[x×]/i.test(row) ? rate : null;
}

/** What bills, tariff cards and the billing desk's letters say. */
export const BILLING = {
  room_rate: { eachItem: true, says: ROOM, unless: NOT_THIS_STAY, value: (_, { input }) => dailyRate(input) },
  charge: {
    eachItem: true,
    says: PRICED_ROW,
    unless: NOT_A_CHARGE,
    value: (_, { input }) => sumsIn(input.replace(/\([^()]*\)\.?$/, '')).at(-1) ?? null,
  },
  /** `false` when prices do rise with the room. */
  same_price_in_every_room: {
    says: oneOf(
      followedBy(/same|uniform|identical/, EVERY_ROOM),
      followedBy(PRICES, /(?:do(?:es)? not|don't) (?:vary|differ|change|depend)/),
      /(?:no|not (?:\w+ ){1,2})\s?differential (?:billing|pricing|tariff)/,
      /(?:irrespective|regardless|independent) of (?:the )?(?:room|ward|class|categor)/,
    ),
    contrary: /\b(?:(?:vary|varies|differ) (?:by|with|according to) (?:the )?room|follows differential billing)/i,
  },
  room_unavailable: {
    says: oneOf(
      followedBy(/no (?:\w+[ -]){0,4}(?:room|bed)s?/, /available|vacant/),
      followedBy(/rooms?|beds?|category/, /not available|unavailable|occupied/),
      /non-?availability/,
    ),
  },
  package_rate: { says: /\bpackage|agreed (?:rate|tariff)/i, value: (_, { input }) => firstSumIn(input) },
  outside_package: {
    says: oneOf(
      followedBy(/package/, /exclud|does not (?:include|cover)/),
      followedBy(/implants?|lens|iol|stents?|mesh/, /extra|separately|at actuals|excluded|in addition/),
      followedBy(
        /conversion|complicat\w+|(?:added|extra|longer) stay/,
        /itemi[sz]ed|extra|separately|at actuals|in addition/,
      ),
    ),
  },
  tariff_agreed: {
    says: oneOf(
      followedBy(
        /tariff|rates|mou\b|agreement|schedule of charges/,
        /(?:signed|agreed|executed|negotiated) (?:with|between|by|on)/,
      ),
      /mou (?:with|between|dated)/,
    ),
    unless: /\bnot\b/i,
  },
  billed_at_tariff: {
    says: followedBy(
      /\b(?:billed|charged|charges|bill)\b/,
      /(?:as per|according to|in line with|at) (?:the |our )?(?:\w+ ){0,2}(?:tariff|schedule of charges|soc|mou|rate list)/,
    ),
    unless: /\bnot\b/i,
  },
  authorisation_number: {
    says: /\b(?:AL|authori[sz]ation|pre-?auth) (?:no\.?|number)[\s:.-]*([A-Z\d][A-Z\d/-]{3,30}\d)/i,
    value: (_, [, number]) => number ?? null,
  },
} satisfies Statements;
