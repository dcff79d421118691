import { type ReactNode, useEffect, useRef } from 'react';

let lastOpened: string | undefined;

/** A list's row that opens a view in the list's place. Coming back lands on it again, however far down it is. */
export function RowOpener({ id, onOpen, children }: { id: string; onOpen(): void; children: ReactNode }) {
  const row = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (lastOpened !== id) return;
    lastOpened = undefined;
    // Someone who came back by the tabs is still on them.
    if (document.activeElement === document.body) row.current?.focus();
  }, [id]);
  function open() {
    lastOpened = id;
    onOpen();
  }
  return (
    <button ref={row} type="button" className="pick stack tight" onClick={open}>
      {children}
    </button>
  );
}
