import { counted } from '@shared/text/counted';
import { dayOf, formatDay } from '@shared/text/dates';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { send, useRead } from '../desk/service';
import { Button } from '../parts/Button';
import { Failure, Notice } from '../parts/Notice';

export function LastImport() {
  const read = useRead('lastImport', {}, ['history']);
  const last = read.data?.last;
  const [asking, setAsking] = useState<string>();
  const undoing = useMutation({
    mutationFn: (id: string) => send('undoImport', { id }),
    onSettled: () => read.refetch(),
    meta: { showsOwnError: true },
  });
  const undone = undoing.data;
  return (
    <>
      {undone && (
        <Notice tone="good" role="status" title="The import is undone">
          {undone.kept > 0 && `Left, because someone has changed them since: ${counted(undone.kept, 'decision')}.`}
        </Notice>
      )}
      <Failure error={undoing.error} />
      {last && (
        <section className="stack tight" aria-label="Latest import">
          <h3>Latest import</h3>
          <p className="muted">
            On {formatDay(dayOf(new Date(last.at)))}: {counted(last.imported, 'decision')} and{' '}
            {counted(last.cases, 'case')}.
          </p>
          {asking === last.id ? (
            <>
              <p>All that this file added or corrected is taken back. What people have done since stays.</p>
              <div className="row">
                <Button look="primary" busy={undoing.isPending} onClick={() => undoing.mutate(last.id)}>
                  Yes, undo it
                </Button>
                <Button autoFocus onClick={() => setAsking(undefined)}>
                  Keep it
                </Button>
              </div>
            </>
          ) : (
            <Button onClick={() => setAsking(last.id)}>Undo this import</Button>
          )}
        </section>
      )}
    </>
  );
}
