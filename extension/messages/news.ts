import type { DeskEvent } from '@shared/api/events';

/** What the worker tells open panels unasked. */
export type News =
  { type: 'event'; event: DeskEvent } | { type: 'reconnected' | 'erased' } | { type: 'redacted'; markers: string[] };

/** A broadcast channel reaches only the extension's own pages, so no portal can listen or speak on it. */
const CHANNEL = 'news';

export function tellPanels(news: News): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(news);
  channel.close();
}

export function onNews(listener: (news: News) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => listener(data);
  return () => channel.close();
}
