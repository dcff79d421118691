import type { WorkEdit, WorkItem } from '@shared/claims/work/work-item';
import { toast } from '../desk/toasts';
import { sendOrKeep } from '../desk/unsent';

export async function editCase({ caseId }: WorkItem, edit: WorkEdit): Promise<void> {
  const answer = await sendOrKeep('editWork', { id: caseId, editId: crypto.randomUUID(), edit });
  if (answer?.overtaken) toast('The case had just changed. What you wanted is kept as a note on it.', 'warn');
}
