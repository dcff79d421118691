import type { WorkEdit, WorkItem } from '@shared/claims/work/work-item';
import { isOffline } from '../../messages/answer';
import { setting } from '../../worker/store/store';
import { send, sendWhenPossible } from '../desk/service';
import { toast } from '../desk/toasts';
import { unsentEdits } from './use-copy';

/** Sends an edit now, or leaves it in the outbox: while the service is away, and behind any that already wait. */
export async function editCase({ caseId }: WorkItem, edit: WorkEdit): Promise<void> {
  const input = { id: caseId, editId: crypto.randomUUID(), edit };
  if ((await setting('online')) !== false && (await unsentEdits()).length === 0) {
    try {
      const { overtaken } = await send('editWork', input);
      if (overtaken) toast('The case had just changed. What you wanted is kept as a note on it.', 'warn');
      return;
    } catch (error) {
      if (!isOffline(error)) throw error;
    }
  }
  await sendWhenPossible('editWork', input);
}
