import { useSyncExternalStore } from 'react';
import type { Tone } from './tones';

const SHOWN_MS = { good: 4_000, other: 8_000 };

let shown: { text: string; tone: Tone } | null = null;
let timer: ReturnType<typeof setTimeout>;
const listeners = new Set<() => void>();

function show(next: typeof shown) {
  shown = next;
  for (const listener of listeners) listener();
}

/** Says something for a few seconds. A newer toast replaces the last. */
export function toast(text: string, tone: Tone = 'good'): void {
  show({ text, tone });
  clearTimeout(timer);
  timer = setTimeout(() => show(null), SHOWN_MS[tone === 'good' ? 'good' : 'other']);
}

const subscribe = (listener: () => void) => {
  listeners.add(listener);
  return () => listeners.delete(listener);
};

export const useToast = () => useSyncExternalStore(subscribe, () => shown);
