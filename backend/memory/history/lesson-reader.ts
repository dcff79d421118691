import { hash } from 'node:crypto';
import { tellingWordsIn } from '@shared/appeals/arguing/telling-words';
import { stockSentenceTest } from '@shared/history/stock-phrases';
import type { Day } from '@shared/text/dates';
import { sentencesOf } from '@shared/text/sentences';
import QuickLRU from 'quick-lru';
import type { Db } from '../../platform/database/connect';
import { type OutcomeRow, outcomesOfDesk } from '../records/outcome-rows';
import { lessonSeenBy } from '../records/seen-by';

const LETTERS_FOR_STOCK = 200;
const MAX_STEPS = 30;

function readerOf(desk: string, latest: Pick<OutcomeRow, 'reason' | 'argument' | 'denial_text'>[]) {
  const isStock = stockSentenceTest(latest.map(({ reason, argument }) => ({ reason, text: argument })));
  const isSmallPrint = stockSentenceTest(latest.map(({ reason, denial_text }) => ({ reason, text: denial_text })));
  function read(row: OutcomeRow) {
    const lesson = lessonSeenBy(desk, row);
    if (lesson.state !== 'corrected') lesson.steps = lesson.steps.filter((step) => !isStock(step)).slice(0, MAX_STEPS);
    lesson.point = sentencesOf(lesson.point)
      .filter((sentence) => !isSmallPrint(sentence))
      .join(' ');
    const pointWords = tellingWordsIn(lesson.point);
    return { lesson, pointWords, words: new Set([...pointWords, ...tellingWordsIn(lesson.steps.join(' '))]) };
  }
  const lessons = new QuickLRU<string, ReturnType<typeof read>>({ maxSize: 500 });
  function readLesson(row: OutcomeRow) {
    const key = keyOf(row);
    const known = lessons.get(key) ?? read(row);
    lessons.set(key, known);
    return known;
  }
  return { readLesson, isSmallPrint };
}

// The same letters are read for every denial. They are kept by what they hold, so a change is never missed.
const readers = new QuickLRU<string, ReturnType<typeof readerOf>>({ maxSize: 32 });
const keyOf = (held: unknown) => hash('sha1', JSON.stringify(held));

/** Reads outcomes' lessons as a desk may know them, without the sentences that it or its payers write in every letter. */
export async function lessonReader(db: Db, desk: string, on: Day) {
  const latest = await outcomesOfDesk(db, desk)
    .select(['reason', 'argument', 'denial_text'])
    .where('argument', 'is not', null)
    .where('decided_on', '<=', on)
    .orderBy('decided_on', 'desc')
    .limit(LETTERS_FOR_STOCK)
    .execute();
  const key = keyOf([desk, latest]);
  const reader = readers.get(key) ?? readerOf(desk, latest);
  readers.set(key, reader);
  return reader;
}
