import { counted } from '@shared/text/counted';
import { dayOf, formatDay } from '@shared/text/dates';
import { useState } from 'react';
import { send, useRead } from '../desk/service';
import { Notice } from '../parts/Notice';
import { FormSheet, SheetButton } from '../parts/Sheet';

export function LastImport() {
  const last = useRead('lastImport', {}, ['history']).data?.last;
  const [undone, setUndone] = useState<{ kept: number }>();
  return (
    <>
      {undone && (
        <Notice tone="good" role="status" title="The import is undone">
          {undone.kept > 0 && `Left, because someone has changed them since: ${counted(undone.kept, 'decision')}.`}
        </Notice>
      )}
      {last && (
        <section key={last.id} className="stack tight" aria-label="Latest import">
          <h3>Latest import</h3>
          <p className="muted">
            On {formatDay(dayOf(new Date(last.at)))}: {counted(last.imported, 'decision')} and{' '}
            {counted(last.cases, 'case')}.
          </p>
          <SheetButton label="Undo this import">
            {(close) => (
              <FormSheet
                title="Undo this import?"
                action="Yes, undo it"
                onClose={close}
                onSubmit={() => send('undoImport', { id: last.id }).then(setUndone)}
              >
                <p>All that this file added or corrected is taken back. What people have done since stays.</p>
              </FormSheet>
            )}
          </SheetButton>
        </section>
      )}
    </>
  );
}
