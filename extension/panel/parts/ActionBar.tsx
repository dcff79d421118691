import type { ReactNode } from 'react';
import { TONE_ICONS, type Tone } from '../desk/tones';

/** Stays at the foot of the panel and answers "what do I do now?". */
export function ActionBar({ tone, says, children }: { tone: Tone; says: string; children?: ReactNode }) {
  const Icon = TONE_ICONS[tone];
  return (
    <section className="action-bar stack" aria-label="Next step">
      <p className={`row top ${tone}`} role="status">
        <Icon className="toned" />
        {says}
      </p>
      {children}
    </section>
  );
}
