import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export const Empty = ({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children?: ReactNode }) => (
  <div className="empty stack">
    <Icon />
    <h2>{title}</h2>
    {typeof children === 'string' ? <p className="muted">{children}</p> : children}
  </div>
);
