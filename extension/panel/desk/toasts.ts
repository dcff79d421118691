import { useSyncExternalStore } from 'react';
import type { Tone } from './tones';

const SHOWN_MS = { good: 4_000, other: 8_000 };

let toasts: { text: string; tone: Tone }[] = [];
const listeners = new Set<() => void>();

function show(next: typeof toasts) {
  toasts = next;
  for (const listener of listeners) listener();
}

/** Says something for a few seconds. A newer toast replaces the last. */
export function toast(text: string, tone: Tone = 'good'): void {
  const shown = { text, tone };
  show([shown]);
  setTimeout(() => show(toasts.filter((other) => other !== shown)), SHOWN_MS[tone === 'good' ? 'good' : 'other']);
}

const subscribe = (listener: () => void) => {
  listeners.add(listener);
  return () => listeners.delete(listener);
};

export const useToasts = () => useSyncExternalStore(subscribe, () => toasts);
