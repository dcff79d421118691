import type { ReactNode } from 'react';
import { TONE_ICONS, type Tone } from '../desk/tones';

interface Props {
  tone: Tone;
  title?: ReactNode;
  role?: 'alert' | 'status';
  children?: ReactNode;
}

export function Notice({ tone, title, role, children }: Props) {
  const Icon = TONE_ICONS[tone];
  return (
    <div className={`notice row top ${tone}`} role={role}>
      <Icon />
      <div className="stack tight grow">
        {title && <strong className="notice-title">{title}</strong>}
        {typeof children === 'string' ? <p>{children}</p> : children}
      </div>
    </div>
  );
}

export const Failure = ({ error }: { error: Error | null }) =>
  error && (
    <Notice tone="bad" role="alert">
      {error.message}
    </Notice>
  );
