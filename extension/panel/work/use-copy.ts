import type { CaseEdit, Worklist } from '@shared/api/worklist';
import { applyEdit, nameOfOwner } from '@shared/worklist/edits';
import { useLiveQuery } from 'dexie-react-hooks';
import { store, type Unsent, WORKLIST_COPY } from '../../worker/store';

export const unsentEdits = (): Promise<Unsent[]> =>
  store.outbox.filter(({ endpoint, refusal }) => endpoint === 'editWork' && !refusal).toArray();

/** The list as it will be once these edits have reached the service. */
export function withEdits(list: Worklist, unsent: Unsent[]): Worklist {
  const { staff } = list;
  const items = list.items.map((item) =>
    unsent.reduce((edited, { input, personId, at }) => {
      const edit = input as CaseEdit;
      return edit.id === item.caseId
        ? applyEdit(edited, edit, { by: nameOfOwner(staff, personId), at, staff })
        : edited;
    }, item),
  );
  return { ...list, items };
}

/** This PC's copy of the worklist, and the edits that wait in its outbox. */
export const useCopy = () =>
  useLiveQuery(async () => {
    const kept = await store.replies.get(`worklist ${WORKLIST_COPY}`);
    const unsent = await unsentEdits();
    return { unsent, copy: kept && { at: kept.at, list: withEdits(kept.value as Worklist, unsent) } };
  });
