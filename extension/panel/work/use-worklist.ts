import type { InputOf } from '@shared/api/endpoints';
import { worklistApi } from '@shared/api/worklist';
import { filterCopy } from '@shared/claims/work/filter-copy';
import type { Worklist } from '@shared/claims/work/work-item';
import type { UseQueryResult } from '@tanstack/react-query';
import { useLiveQuery } from 'dexie-react-hooks';
import { isOffline } from '../../messages/answer';
import { setting } from '../../worker/store/store';
import { useAsk } from '../desk/service';
import { useCopy, withEdits } from './use-copy';

/** Clocks run out with no event to say so. */
const ASK_AGAIN_MS = 60_000;

/** The service's worklist. Until it answers, and while it is away, this PC's copy answers the same filter. */
export function useWorklist(given: InputOf<'worklist'>) {
  const filter = worklistApi.worklist.input.parse(given);
  const live = useAsk('worklist', filter, ['cases', 'history', 'people'], { refetchInterval: ASK_AGAIN_MS });
  const { copy, unsent = [] } = useCopy() ?? {};
  const isAway = useLiveQuery(() => setting('online')) === false || isOffline(live.error);
  const usesCopy = copy && (isAway || live.isPending);
  const data = usesCopy ? filterCopy(copy.list, filter, Date.now()) : live.data && withEdits(live.data, unsent);
  return { query: { ...live, data } as UseQueryResult<Worklist>, offlineCopy: isAway ? copy : undefined };
}

/** The cases in which a patient waits on a clock of hours, the nearest first. */
export const useWaiting = () => useWorklist({ show: 'waiting' }).query.data;
