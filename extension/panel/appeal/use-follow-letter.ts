import type { Appeal } from '@shared/api/appeals';
import { useEffect, useRef } from 'react';

/** The button that moves a letter on goes with it. The eye and the keyboard are then taken to where the letter now is. */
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
