import type { Status } from '../../claims/claim';
import { findDays } from '../../text/parse-day';
import { AT_WORK, DECISION_PHRASES } from '../../vocabulary/statuses';
import type { Entry } from '../entries/entry';
import { parseStatus } from '../entries/values';
import { type Found, factsIn, firstOf, isProse, under, unsure } from './finding';

const MAX_BADGE_WORDS = 5;
const MAX_TITLE_WORDS = 14;
/** Tabs, filters, counters and column headings use status words too. */
const NO_BADGE =
  /\(\d+\)|\b(?:claims|cases|requests|amount|amt|by|date|reasons?|details|history|total|signatory|signature|officer|manager|team|department|person|copy|reply to|raise|view|documents? (?:received|submitted))\b|\d{3}|:/i;
const TAKEN_BACK =
  /\b(?:not (?:yet )?(?:been )?|never |earlier |previously |initially |originally |was earlier )(?:denied|rejected|repudiated|declined)/i;
const UNDECIDED =
  /\b(?:approved|paid|settled),? n?or (?:\w+ )?(?:rejected|denied)|\b(?:rejected|denied),? n?or (?:\w+ )?approved/i;
const REVERSAL = /\b(?:revers|changed our|overturn|reconsider|set aside|revok|withdr[ae]w)\w*/i;

const wordCount = (text: string) => text.split(' ').length;

function withoutDays(text: string): string {
  const [first] = findDays(text);
  return first
    ? `${text.slice(0, first.start)} ${text.slice(first.end).replace(/\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?:?/i, '')}`.trim()
    : text;
}

function parseBadge(text: string): Status | null {
  const words = withoutDays(text).replace(/^.*\d{4}.* - /, '');
  // A badge may be followed by its remark: "Shortfall raised - blood culture missing".
  const badge = wordCount(words) > MAX_BADGE_WORDS ? (words.split(' - ')[0] ?? '') : words;
  return wordCount(badge) <= MAX_BADGE_WORDS && !NO_BADGE.test(badge) ? parseStatus(badge) : null;
}

const parseTitle = (text: string) =>
  wordCount(text) <= MAX_TITLE_WORDS &&
  !/\b(?:claims|reasons?|details|amount|signatory)\b/i.test(text.replace(/claims settled/i, ''))
    ? parseStatus(text)
    : null;

/** What the sentences say was decided. A decision outranks a request for papers, and that a mere receipt. */
function decisionIn(sentences: Entry[]): Found<Status> {
  const told = sentences.flatMap((entry) => {
    // "Rs 4,000 is rejected as non-medical" is a cut, not a denial.
    const ofPart =
      /(?:rs|₹|inr)[ .]*[\d,./-]+ (?:towards|for|on|is|was|has)|charges|items/i.test(entry.text) &&
      !/claim|request|cashless/i.test(entry.text);
    if (UNDECIDED.test(entry.text)) return { value: 'pending' as Status, entry, sure: false };
    const found = DECISION_PHRASES.find(
      ([status, phrase]) =>
        phrase.test(entry.text) && !(status === 'denied' && (ofPart || TAKEN_BACK.test(entry.text))),
    );
    return found ? { value: found[0], entry, sure: false } : [];
  });
  const of = (status: Status) => told.find(({ value }) => value === status);
  const reversed =
    of('approved') &&
    sentences.some(({ text }) => REVERSAL.test(text)) &&
    told.findLast(({ value }) => value === 'approved' || value === 'denied');
  const decisions = new Set(told.map(({ value }) => value).filter((value) => value !== 'query' && value !== 'pending'));
  const found = of('partly_paid') ?? (reversed || of('denied')) ?? of('approved') ?? of('query') ?? of('pending');
  return found ? { ...found, sure: decisions.size === 1 } : null;
}

const decisionPhraseIn = (text: string) => DECISION_PHRASES.find(([, phrase]) => phrase.test(text))?.[0];

export const labelledStatus = (entries: Entry[]): Found<Status> =>
  firstOf(under(entries, 'status'), parseStatus) ??
  unsure(
    firstOf<Status>(
      under(entries, 'status'),
      (text) => decisionPhraseIn(text) ?? (AT_WORK.test(text) ? 'pending' : null),
    ),
  );

/** The status where no label gives it: from a badge, a letter's title or its sentences. */
export function unlabelledStatus(entries: Entry[]): Found<Status> {
  const prose = entries.filter(isProse);
  const loose = prose.filter(({ field }) => field === null);
  const badges = loose.flatMap((entry) => firstOf([entry], parseBadge) ?? []);
  const titles = prose.filter(
    ({ field, zone, text }) => field === 'subject' || zone === 'heading' || (!field && !/[a-z]/.test(text)),
  );
  const [badge] = badges;
  if (badge && badges.every(({ value }) => value === badge.value) && !titles.includes(badge.entry))
    return { ...badge, sure: true };
  const decision = decisionIn(factsIn(prose));
  const title = firstOf(titles, parseTitle);
  // A reply keeps the subject of the letter that it answers, so what it decides outranks its subject.
  const decides = decision && decision.value !== 'query' && decision.value !== 'pending';
  return (decides ? decision : (title ?? decision)) ?? badges.at(-1) ?? null;
}

/** The status that a list gives all its claims in a heading, such as "Rejected claims", where they show none. */
export function groupStatus(heading: Entry | undefined, own: Entry[]): Found<Status> {
  const namesOne = heading && wordCount(heading.text) <= MAX_BADGE_WORDS && !/[,/&]|\b(?:and|or)\b/i.test(heading.text);
  return namesOne && under(own, 'status').length === 0 ? unsure(firstOf([heading], parseStatus)) : null;
}
