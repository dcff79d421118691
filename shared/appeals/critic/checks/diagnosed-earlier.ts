import type { Sentence } from '../../../documents/facts/plain-sentences';
import { respell } from '../../../documents/facts/spellings';
import { topicsWith } from '../../../documents/facts/topics/topics';
import { phrases } from '../../../text/phrases';
import { findAll } from '../../../text/spans';
import type { Brief } from '../review';
import { evidenceOn } from './evidence';
import type { Misquote } from './misquoted';

const FIRST_FOUND = phrases(
  '(?:first|newly|only) (?:\\w+ )?(?:diagnosed|detected|found)|(?:diagnosed|detected|found) (?:first|only|after|for the first)',
);
const AFTER_COVER = phrases('after ~ (?:policy|cover|inception)');
const YEAR = /\b(?:19|20)\d\d\b/;
/** "Since five years" is rounded, so it contradicts only a year well after it. */
const SLACK_YEARS = 1;

function knownSince(quote: string, thisYear: number): number | null {
  const { year, years } =
    /\b(?:since|for|x) (?:the )?(?:last |past )?(?:(?<year>(?:19|20)\d\d)|(?<years>\d\d?) ?years)/.exec(
      respell(quote).plain,
    )?.groups ?? {};
  return year ? Number(year) : years ? thisYear - Number(years) + SLACK_YEARS : null;
}

/** A draft that dates the first diagnosis of an illness later than a record which already knew of it. */
export function findEarlierDiagnoses(sentences: Sentence[], { enclosures, denialText, on }: Brief): Misquote[] {
  const [coverBegan] = evidenceOn('cover_start_year', enclosures);
  return sentences.flatMap(({ text, locate }) => {
    const [claim] = findAll(FIRST_FOUND, text);
    if (!claim) return [];
    const year = Number(YEAR.exec(text.slice(claim.end))?.[0] ?? (AFTER_COVER.test(text) && coverBegan?.value));
    // "It was first diagnosed" speaks of the illness that the payer alleges.
    const subject = /^(?:it|this|the (?:same|condition))\b/.test(text)
      ? respell(denialText).plain
      : text.slice(0, claim.end);
    const shown = topicsWith('illness')
      .filter(({ illness }) => illness.test(subject))
      .flatMap(({ topic }) => evidenceOn(topic, enclosures))
      .find(({ value, quote }) => value === true && (knownSince(quote, Number(on.slice(0, 4))) ?? Infinity) < year);
    return shown ? { span: locate(claim), shown } : [];
  });
}
