import type { Appeal } from '@shared/api/appeals';
import { useEffect, useRef } from 'react';

/** Approving or sending a letter removes the button that was pressed, so the focus and the scroll move to the letter. */
export function useFollowLetter(state: Appeal['state'] | undefined) {
  const place = useRef<HTMLDivElement>(null);
  const last = useRef(state);
  useEffect(() => {
    if (last.current === state) return;
    last.current = state;
    if (document.activeElement !== document.body) return;
    place.current?.focus({ preventScroll: true });
    if (state === 'sent') scrollTo(0, 0);
    else place.current?.scrollIntoView();
  }, [state]);
  return place;
}
