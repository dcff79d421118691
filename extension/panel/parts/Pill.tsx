import type { ReactNode } from 'react';
import { TONE_ICONS, type Tone } from '../desk/tones';

export function Pill({ tone, children }: { tone: Tone; children: ReactNode }) {
  const Icon = TONE_ICONS[tone];
  return (
    <span className={`pill ${tone}`}>
      <Icon />
      {children}
    </span>
  );
}

export const Synthetic = ({ when }: { when: boolean }) =>
  when && (
    <span className="synthetic" title="Invented for practice. No real patient or insurer is behind it.">
      SYNTHETIC
    </span>
  );
