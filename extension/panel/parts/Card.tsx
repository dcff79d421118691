import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface Props {
  title: string;
  /** Shown at the right of the title. */
  aside?: ReactNode;
  children: ReactNode;
}

export const Card = ({ title, aside, children }: Props) => (
  <section className="card stack" aria-label={title}>
    <div className="row">
      <h2 className="grow">{title}</h2>
      {aside}
    </div>
    {children}
  </section>
);

interface FoldProps extends Omit<Props, 'title'> {
  title: ReactNode;
  card?: boolean;
  startOpen?: boolean;
}

/** Its content is built, and so fetched, only while it is open. */
export function Fold({ title, aside, card = false, startOpen = false, children }: FoldProps) {
  const [open, setOpen] = useState(startOpen);
  return (
    <details
      className={card ? 'fold card' : 'fold'}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <ChevronRight />
        <span className="grow">{title}</span>
        {aside}
      </summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}
