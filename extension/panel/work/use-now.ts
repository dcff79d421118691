import { useEffect, useState } from 'react';

const TICK_MS = 10_000;

/** The time, for what counts down in minutes. */
export function useNow(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}
