import { type DeskEvent, deskEvent } from '@shared/api/events';
import type { Session } from '@shared/api/people';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import browser from 'webextension-polyfill';
import { tellPanels } from '../messages/news';
import { forgetSession } from './forget';
import { flushOutbox } from './outbox';
import { dropRejectedTeaching, syncRules } from './rule-sync';
import { callService, checkServiceVersion, headersFor, rememberIfChanged } from './service';
import { currentSession, remember, serviceUrl, setting, store } from './store/store';
import { showBadge } from './toolbar-badge';
import { copyWorklist } from './worklist-copy';

const RETRY_MS = 2_000;
/** The service speaks every 20 seconds, so a longer silence is a connection that died unnoticed. */
const SILENCE_MS = 50_000;

let following: AbortController | null = null;

/** An admin may have changed this person's name or roles, or the desk's letterhead. */
async function refreshSession(session: Session): Promise<void> {
  const now = await callService('me', {}, { session });
  await store.sessions.update(session.person.id, now);
  await showBadge();
}

/** While the service cannot say that a session is over, this PC's own clock does. */
async function noteAway(session: Session): Promise<void> {
  await rememberIfChanged('online', false);
  if (Date.parse(session.expiresAt) <= Date.now()) await forgetSession(session);
}

/** Each of these is tried again at the next event or connection, so a failure needs no handling here. */
const attempt = (...work: Promise<unknown>[]) => void Promise.allSettled(work);

function react(event: DeskEvent, session: Session): void {
  tellPanels({ type: 'event', event });
  if (event.topic === 'rules') attempt(syncRules());
  if (event.topic === 'people') attempt(refreshSession(session));
  if (event.topic === 'cases' || event.topic === 'people') attempt(copyWorklist(session));
  if (event.topic === 'erasure') attempt(flushOutbox().then(() => copyWorklist(session)));
  if (event.topic === 'queue') attempt(showBadge(), dropRejectedTeaching());
}

async function listen(session: Session, stopped: AbortSignal): Promise<void> {
  await checkServiceVersion();
  const silent = new AbortController();
  let silence = setTimeout(() => silent.abort(), SILENCE_MS);
  const after = await setting('lastEventSeq');
  const response = await fetch(`${await serviceUrl()}/events`, {
    headers: { ...headersFor(session), ...(after !== undefined && { 'last-event-id': `${after}` }) },
    signal: AbortSignal.any([stopped, silent.signal]),
  });
  if (response.status === 401) return forgetSession(session);
  if (!response.ok || !response.body) throw new Error(`The event stream answered ${response.status}.`);

  await rememberIfChanged('online', true);
  attempt(
    syncRules(),
    dropRejectedTeaching(),
    refreshSession(session),
    flushOutbox().then(() => {
      tellPanels({ type: 'reconnected' });
      return copyWorklist(session);
    }),
  );
  const messages = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  for (let next = await messages.read(); !next.done; next = await messages.read()) {
    clearTimeout(silence);
    silence = setTimeout(() => silent.abort(), SILENCE_MS);
    const { id, data, event } = next.value;
    if (event !== 'alive') react(deskEvent.parse(JSON.parse(data)), session);
    await remember('lastEventSeq', Number(id));
    // Only a call to an extension API tells the browser that this worker is still at work.
    await browser.runtime.getPlatformInfo();
  }
}

async function follow(stopped: AbortSignal): Promise<void> {
  for (let session = await currentSession(); session && !stopped.aborted; session = await currentSession()) {
    await listen(session, stopped).catch(() => (stopped.aborted ? undefined : noteAway(session)));
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Follows the desk's events for as long as someone is signed in. Safe to call again. */
export function followEvents(): void {
  if (following) return;
  const own = new AbortController();
  following = own;
  void follow(own.signal).finally(() => {
    if (following === own) following = null;
  });
}

export function stopFollowing(): void {
  following?.abort();
  following = null;
}
