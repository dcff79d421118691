import { daysIn } from '../../../text/durations';
import { findDays } from '../../../text/parse-day';
import { firstSumIn } from '../../../text/parse-rupees';
import { followedBy } from '../../../text/phrases';
import { oneOf, type Statements } from './statement';
import { dayAfter, percentAfter } from './values';

const POLICY_PERIOD = oneOf(
  /(?:policy|cover(?:age)?|insurance|renewal) period/,
  /period of (?:insurance|cover)/,
  /valid(?:ity)?(?: from)?\b/,
  /renewed (?:for|from)/,
  /in force from/,
);
const ROOM_LIMIT = oneOf(/room(?: rent)?(?:,| and| &)? ?(?:boarding|nursing)?/);
const IS_A_LIMIT = oneOf(
  /limit/,
  /up ?to/,
  /cap(?:ped)?\b/,
  /eligib/,
  /maximum/,
  /entitle/,
  /restricted/,
  /of (?:the )?(?:sum insured|si)\b/,
);
const NONE = /(?:no|nil|none|not applicable|without(?: any)?|waived)\b/;
const SUB_LIMIT = /sub-? ?limits?|capping|ceiling|disease(?:-wise| specific)? (?:cap|limit)/;
const CO_PAY = /co-? ?pay(?:ment)?/;

/** `thing: nil`, or `no thing`. */
const lacks = (thing: RegExp) =>
  new RegExp(
    `\\b(?:${thing.source})[\\s:–-]*(?:is |are )?${NONE.source}|\\b(?:no|without(?: any)?) (?:[\\w-]+ ){0,2}(?:${thing.source})`,
    'i',
  );

/** What a policy schedule or wording says. */
export const POLICY = {
  /** The first day of cover ever, which a renewal does not move. */
  policy_inception: {
    says: oneOf(
      /inception/,
      /(?:continuous(?:ly)? )?(?:cover(?:ed|age)?|insured|member|in force) (?:\w+ )?since/,
      /first (?:policy|enrol\w+|insured|issued)/,
      /date of (?:joining|first \w+)(?<!consultation|diagnosis|visit)/,
      /(?:fresh|new) policy/,
      /(?:insured|covered) (?:continuously|without (?:a |any )?break) from/,
    ),
    value: dayAfter,
  },
  policy_from: {
    says: oneOf(POLICY_PERIOD, /(?:policy|cover|risk) (?:start|commence|began)/, /start date/, /covered from/),
    value: dayAfter,
  },
  policy_to: [
    { says: POLICY_PERIOD, value: (after) => findDays(after)[1]?.day ?? null },
    { says: oneOf(/policy (?:end|expiry)/, /valid (?:up ?to|till|until)/, /expiry date/), value: dayAfter },
  ],
  /** `false` when cover lapsed or was broken. */
  continuous_cover: {
    says: oneOf(
      /without (?:a |any )?(?:break|gap)/,
      /no (?:break|gap)/,
      /continuous(?:ly)? (?:cover|renew|insur)/,
      /continuity (?:benefit|credit)/,
      /ported (?:from|in)/,
      /break in (?:cover|policy|insurance)\W+(?:nil|none|no)\b/,
    ),
    unless: /\b(?:after|until|expiry of|shall|if)\b/i,
    contrary:
      /^(?!.*\b(?:if|shall)\b).*\b(?:policy (?:had )?lapsed|break (?:in (?:cover|policy|insurance)|of \d+ days))/i,
  },
  premium_paid: {
    onPageWith: /premium/i,
    says: oneOf(followedBy(/premium|rs\b/, /paid|received|reali[sz]ed|debited/), followedBy(/receipt/, /dated/)),
    unless: /\b(?:not|unpaid|if|shall|unless|dishonou?red)\b/i,
  },
  /** Where a term of the policy ends: the words that a letter can hold the payer to. */
  proviso: {
    says: oneOf(
      /except/,
      /condon/,
      /may be waived/,
      /moratorium|contestable/,
      /reduced to the extent/,
      /(?:do|does|shall) not (?:include|apply|be applicable)/,
      /associated medical expenses (?:are|means?)/,
    ),
  },
  day_care_clause: {
    says: /\bday[- ]?care\b/i,
    also: /appl|cover|list|annexure|minimum|payable/i,
    unless: /\bnot (?:covered|payable)/i,
  },
  annexure_entry: { says: /^(?:annexure|appendix|list)\b.*\b(?:item|entry|no)\b/i },
  member_added: {
    says: oneOf(/endorse(?:d|ment)/, /(?:added|included|enrolled) (?:as|in|to|with effect|w\.e\.f)/),
    unless: /\b(?:not|deleted|removed|nil|none)\b/i,
  },
  waiting_waived: {
    says: oneOf(
      followedBy(/waiting|pre-?existing|ped\b|excl ?0[123]/, /waived|covered from day (?:one|1)\b/),
      followedBy(/waiver of|day (?:one|1) cover/, /waiting|pre-?existing|ped\b/),
    ),
    unless: /\bnot (?:waived|covered|opted)|\baccident/i,
    opposite: /\bno waiver|waiting[^;]{0,40}\bnot waived|waiver\W+(?:nil|none|not opted)/i,
  },
  waiting_days: { says: /^(?=.*\b(?:waiting|excl ?0[123]))/i, value: daysIn },
  condition_declared: {
    says: followedBy(/declared|disclosed/, /accepted|diabet|hypertens|htn|asthma|thyroid|proposal/),
    unless: /\b(?:not|none|nil|no|if|provided|subject to|shall)\b/i,
  },
  sum_insured_left: {
    says: oneOf(
      /(?:balance|available|unused) (?:of )?(?:the )?sum insured/,
      /restor(?:e|ation)/,
      /recharge/,
      /(?:cumulative|no[- ]claim) bonus/,
    ),
    negatable: true,
  },
  room_limit: {
    says: ROOM_LIMIT,
    also: oneOf(IS_A_LIMIT, /(?:a|per) day/),
    value: (after) => firstSumIn(after.split(/\bicu\b/i)[0] ?? ''),
  },
  room_limit_percent: {
    says: ROOM_LIMIT,
    also: /sum insured|\bsi\b/i,
    value: (after) => percentAfter(after.split(/\bicu\b/i)[0] ?? ''),
  },
  no_room_limit: {
    says: oneOf(
      lacks(/room(?: rent)? (?:limit|cap(?:ping)?|sub-?limit|restriction)/),
      followedBy(/room(?: rent)?/, /no (?:limit|cap|restriction|sub-?limit)|at actuals/),
      /no (?:limit|cap\w*) on room/,
    ),
  },
  room_class_allowed: {
    says: followedBy(
      /room (?:rent |category |type )?(?:eligib|limit|entitle|:)|eligible (?:room|for)/,
      /single|private|twin|shared|any room/,
    ),
  },
  scaling_clause: {
    says: oneOf(
      followedBy(
        /proportion\w+|pro-?rata|associated medical/,
        /not (?:be )?(?:appl|includ)|exclud|except|other than|only/,
      ),
      followedBy(/medicines|pharmacy|implants/, /not (?:be )?(?:reduced|scaled)/),
    ),
  },
  no_sub_limit: {
    says: oneOf(lacks(SUB_LIMIT), followedBy(SUB_LIMIT, /does not apply|removed|waived/)),
    unless: /\broom\b/i,
  },
  sub_limit: {
    says: oneOf(SUB_LIMIT, /limit(?:ed)?\b/, /up ?to/, /per eye/),
    unless: /\broom\b|\bicu\b|ambulance/i,
    value: (_, { input }) => firstSumIn(input),
  },
  co_pay_percent: [
    {
      says: oneOf(CO_PAY),
      unless: /\b(?:if|aged?|above|zone|non-network)\b/i,
      value: (_, { input }) => (lacks(CO_PAY).test(input) ? 0 : percentAfter(input)),
    },
  ],
  co_pay_condition: { says: oneOf(CO_PAY), also: /\b(?:if|aged?|above|zone|non-network|only)\b/i },
  consumables_clause: {
    says: oneOf(
      followedBy(/consumables?|non-? ?(?:medical|payable)|list[- ]i\b/, /add-?on|rider|cover(?:ed)?\b|opted|payable\b/),
      followedBy(/add-?ons?|riders?|optional covers?/, /consumable|non-? ?medical/),
      /(?:claim|care) (?:shield|protect\w*)/,
      /safeguard/,
    ),
    opposite:
      /\b(?:consumables?|non-? ?(?:medical|payable)|list[- ]i\b|add-?ons?|riders?|shield|safeguard)[^;]{0,60}(?:\bnot (?:opted|covered|payable|taken|included)|\bexcluded|[:-] ?(?:no|nil|none)\b)|\bno (?:\w+ ){0,2}(?:add-?on|rider)/i,
  },
  ambulance_cover: { says: /\bambulance/i, also: IS_A_LIMIT, value: firstSumIn },
  maternity_cover: {
    says: followedBy(/\bmaternity/, /covered|opted|included|benefit|limit|up ?to/),
    unless: /\bnot\b|exclu|\bnil\b|: ?no\b/i,
  },
} satisfies Statements;
