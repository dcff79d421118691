import { DESK_STAFF } from '@shared/api/endpoint';
import type { Session } from '@shared/api/people';
import { MAX_PAGE_SIZE, PAGE_SIZE } from '@shared/claims/work/work-item';
import { readService } from './replies';
import { WORKLIST_COPY } from './store/store';

/** A list page can raise hundreds of events at once, and one fetch after them serves them all. */
const GATHER_MS = 300;

/** Every PC of a desk hears every event, so each waits about this long, and they do not all fetch a long list at once. */
const LONG_LIST_GATHER_MS = 60_000;

let gathering = false;
let isLong = false;

/** Keeps the most urgent open cases on this PC, so that the worklist opens at once, and opens offline. */
export async function copyWorklist({ person }: Session): Promise<void> {
  if (gathering || !person.roles.some((role) => DESK_STAFF.includes(role))) return;
  gathering = true;
  const waitMs = isLong ? LONG_LIST_GATHER_MS * (0.5 + Math.random()) : GATHER_MS;
  await new Promise((resolve) => setTimeout(resolve, waitMs));
  await navigator.locks.request('worklist-copy', async () => {
    gathering = false;
    isLong = (await readService('worklist', { limit: MAX_PAGE_SIZE }, WORKLIST_COPY)).total > PAGE_SIZE;
  });
}
