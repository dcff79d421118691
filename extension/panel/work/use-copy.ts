import { applyEdit, nameOfOwner } from '@shared/claims/work/edits';
import type { CaseEdit, Worklist } from '@shared/claims/work/work-item';
import { useLiveQuery } from 'dexie-react-hooks';
import { lockerHere } from '../../worker/store/lockers';
import { unseal } from '../../worker/store/seal';
import { kept } from '../../worker/store/shelves';
import { store, WORKLIST_COPY } from '../../worker/store/store';

interface UnsentEdit {
  edit: CaseEdit;
  personId: string | null;
  at: string;
}

/** Those of the person who is signed in. */
export async function unsentEdits(): Promise<UnsentEdit[]> {
  const writes = await store.outbox.filter(({ endpoint, refusal }) => endpoint === 'editWork' && !refusal).toArray();
  const locker = writes.length > 0 && (await lockerHere());
  if (!locker) return [];
  const { id, personId, privateKey } = locker;
  const own = writes.filter(({ lockerId }) => lockerId === id);
  return Promise.all(
    own.map(async ({ sealed, at }) => ({ edit: await unseal<CaseEdit>(sealed, privateKey), personId, at })),
  );
}

/** The list as it will be once these edits have reached the service. */
export function withEdits(list: Worklist, unsent: UnsentEdit[]): Worklist {
  const { staff } = list;
  const items = list.items.map((item) =>
    unsent.reduce((edited, { edit, personId, at }) => {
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
    const [last, unsent] = await Promise.all([kept('replies', `worklist ${WORKLIST_COPY}`), unsentEdits()]);
    return { unsent, copy: last && { at: last.at, list: withEdits(last.value as Worklist, unsent) } };
  });
