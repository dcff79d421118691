import { isDue } from '@shared/claims/work/filter-copy';
import { useCopy } from './use-copy';

/** On the Work tab, so that a deadline or a reminder is seen from any view. */
export function DueCount() {
  const list = useCopy()?.copy?.list;
  if (!list) return null;
  const isWhole = list.total === list.items.length;
  const due = isWhole ? list.items.filter((item) => isDue(item, Date.now())).length : list.counts.due;
  return (
    due > 0 && (
      <span className="count">
        {due}
        <span className="unseen"> due</span>
      </span>
    )
  );
}
