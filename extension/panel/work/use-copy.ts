import { applyEdit, nameOfOwner } from '@shared/claims/work/edits';
import { type CaseEdit, type Worklist, worklist } from '@shared/claims/work/work-item';
import { useLiveQuery } from 'dexie-react-hooks';
import { kept } from '../../worker/store/shelves';
import { WORKLIST_COPY } from '../../worker/store/store';
import { type UnsentWrite, unsentTo } from '../desk/unsent';

/** The list as it will be once these edits have reached the service. */
export function withEdits(list: Worklist, unsent: UnsentWrite<'editWork'>[]): Worklist {
  const { staff } = list;
  const items = list.items.map((item) =>
    unsent
      .filter(({ input }) => input.id === item.caseId)
      .reduce(
        (edited, { input, personId, at }) =>
          applyEdit(edited, input as CaseEdit, { by: nameOfOwner(staff, personId), at, staff }),
        item,
      ),
  );
  return { ...list, items };
}

/** This PC's copy of the worklist, and the edits that wait in its outbox. */
export const useCopy = () =>
  useLiveQuery(async () => {
    const [last, unsent] = await Promise.all([kept('replies', `worklist ${WORKLIST_COPY}`), unsentTo('editWork')]);
    const list = last && worklist.safeParse(last.value).data;
    return { unsent, copy: last && list && { at: last.at, list: withEdits(list, unsent) } };
  });
