import { DESK_STAFF } from '@shared/api/endpoint';
import type { Session } from '@shared/api/people';
import { MAX_PAGE_SIZE } from '@shared/api/worklist';
import { readService } from './replies';
import { WORKLIST_COPY } from './store';

/** A list page can raise hundreds of events at once, and one fetch after them serves them all. */
const GATHER_MS = 300;

let gathering = false;

/** Keeps the most urgent open cases on this PC, so that the worklist opens at once, and opens offline. */
export async function copyWorklist({ person }: Session): Promise<void> {
  if (gathering || !person.roles.some((role) => DESK_STAFF.includes(role))) return;
  gathering = true;
  await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
  await navigator.locks.request('worklist-copy', () => {
    gathering = false;
    return readService('worklist', { limit: MAX_PAGE_SIZE }, WORKLIST_COPY);
  });
}
