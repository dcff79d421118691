import type { Enclosure } from '@shared/documents/enclosure';
import browser from 'webextension-polyfill';
import type { ReadAttachment } from '../files/attachment';

const PREFIX = 'paper:';
/** Long enough for a slow wizard. */
const KEPT_MS = 2 * 3_600_000;

type Kept = Record<string, { paper: ReadAttachment; at: number } | undefined>;

/** What was read of a portal's file waits here for the form's next page: in memory, where no page can read it. */
export async function keepPaper(paper: ReadAttachment): Promise<void> {
  const kept = (await browser.storage.session.get()) as Kept;
  const isOld = (key: string) => key.startsWith(PREFIX) && Date.now() - (kept[key]?.at ?? 0) > KEPT_MS;
  await browser.storage.session.remove(Object.keys(kept).filter(isOld));
  await browser.storage.session.set({ [PREFIX + paper.id]: { paper, at: Date.now() } });
}

/** Those that are still kept, as none is after a sign-out or an erasure. */
export async function papersRead(ids: string[]): Promise<ReadAttachment[]> {
  const kept = (await browser.storage.session.get(ids.map((id) => PREFIX + id))) as Kept;
  return Object.values(kept).flatMap((one) => one?.paper ?? []);
}

/** A send that is logged from the page that answered it names its papers by their ids alone. */
export async function withFacts<Paper extends Partial<Enclosure>>(papers: Paper[]): Promise<Paper[]> {
  const kept = await papersRead(papers.flatMap(({ id, facts }) => (id && !facts?.length ? id : [])));
  return papers.map((paper) => ({ ...paper, facts: kept.find(({ id }) => id === paper.id)?.facts ?? paper.facts }));
}
