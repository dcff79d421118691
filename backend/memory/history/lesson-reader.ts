import { hash } from 'node:crypto';
import { tellingWordsIn } from '@shared/appeals/arguing/telling-words';
import { stockOf } from '@shared/history/stock-phrases';
import type { Day } from '@shared/text/dates';
import QuickLRU from 'quick-lru';
import type { Db } from '../../platform/database/connect';
import { type OutcomeRow, outcomesOfDesk } from '../records/outcome-rows';
import { lessonSeenBy } from '../records/seen-by';

type IsStock = ReturnType<typeof stockOf>;

const LETTERS_FOR_STOCK = 200;

function read(desk: string, row: OutcomeRow, isStock: IsStock) {
  const lesson = lessonSeenBy(desk, row);
  if (lesson.state !== 'corrected') lesson.steps = lesson.steps.filter((step) => !isStock(step));
  const pointWords = tellingWordsIn(lesson.point);
  return { lesson, pointWords, words: new Set([...pointWords, ...tellingWordsIn(lesson.steps.join(' '))]) };
}

// The same letters are read for every denial. They are kept by what they hold, so a change is never missed.
const stocks = new QuickLRU<string, IsStock>({ maxSize: 8 });
const lessons = new QuickLRU<string, ReturnType<typeof read>>({ maxSize: 2_000 });
const keyOf = (held: unknown) => hash('sha1', JSON.stringify(held));

/** Gives an outcome's lesson as a desk may know it, without the sentences that the desk writes in every letter. */
export async function lessonReader(db: Db, desk: string, on: Day) {
  const latest = await outcomesOfDesk(db, desk)
    .select(['reason', 'argument'])
    .where('decided_on', '<=', on)
    .orderBy('decided_on', 'desc')
    .limit(LETTERS_FOR_STOCK)
    .execute();
  const ofStock = keyOf(latest);
  const isStock = stocks.get(ofStock) ?? stockOf(latest);
  stocks.set(ofStock, isStock);
  return (row: OutcomeRow) => {
    const key = keyOf([desk, row, ofStock]);
    const known = lessons.get(key) ?? read(desk, row, isStock);
    lessons.set(key, known);
    return known;
  };
}
