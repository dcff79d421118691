import type { BookFilter, Column } from '@shared/claims/book/book-line';
import { useState } from 'react';
import browser from 'webextension-polyfill';
import type { TabName } from '../desk/navigation';
import { useSession } from '../desk/session';
import { useStored } from '../desk/use-stored';

export type Narrowed = Partial<BookFilter>;

/** Each person's filters in each view, so that it is as they left it when they come back from a case. */
const last = new Map<string, Narrowed>();

export const keepFilter = (personId: string, view: TabName, filter: Narrowed) =>
  last.set(`${personId} ${view}`, filter);

export function useFilter(view: TabName, start: Narrowed): [Narrowed, (next: Narrowed) => void] {
  const { person } = useSession();
  const [filter, setFilter] = useState(last.get(`${person.id} ${view}`) ?? start);
  function choose(next: Narrowed) {
    keepFilter(person.id, view, next);
    setFilter(next);
  }
  return [filter, choose];
}

/** This PC remembers them. */
export function useColumns(view: TabName, usual: Column[]): [Column[], (next: Column[]) => Promise<void>] {
  const all = useStored<Partial<Record<TabName, Column[]>>>('bookColumns');
  return [all?.[view] ?? usual, (next) => browser.storage.local.set({ bookColumns: { ...all, [view]: next } })];
}
