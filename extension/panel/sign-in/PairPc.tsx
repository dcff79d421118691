import { Monitor } from 'lucide-react';
import { askWorker } from '../../messages/ask-worker';
import { refresh } from '../desk/service';
import { toast } from '../desk/toasts';
import { TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { useThisPc } from './use-this-pc';

async function pair({ text }: Answers) {
  await askWorker('pairPc', { code: text('code') });
  toast('This PC is paired, from the next sign-in on.');
  await refresh('people');
}

/** Says which PC this is, or offers to pair it. */
export function PairPc() {
  const { data: pc } = useThisPc();
  if (pc === undefined) return null;
  if (pc) {
    return (
      <p className="row muted">
        <Monitor />
        This PC is {pc.name}.
      </p>
    );
  }
  return (
    <SheetButton look="quiet" icon={Monitor} label="Pair this PC">
      {(close) => (
        <FormSheet title="Pair this PC" action="Pair" onSubmit={pair} onClose={close}>
          <p>On a paired PC, people who share it come back with a PIN after their first sign-in of the shift.</p>
          <TextField label="Pairing code" name="code" hint="An admin makes one under Paired PCs." autoFocus required />
        </FormSheet>
      )}
    </SheetButton>
  );
}
