import type { OutputOf } from '@shared/api/endpoints';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { ask, send } from '../desk/service';
import { Button } from '../parts/Button';
import { Copyable } from '../parts/Copyable';
import { TextField } from '../parts/Field';
import { type Answers, Form } from '../parts/Form';
import { FormSheet, Sheet, SheetButton } from '../parts/Sheet';
import { saveFile } from '../parts/save-file';

const TITLE = 'Save the recovery key';

function KeySheet({ onClose }: { onClose(): void }) {
  const [key, setKey] = useState<OutputOf<'recoveryKey'>>();
  const show = async ({ text }: Answers) => setKey(await ask('recoveryKey', { password: text('password') }));
  if (!key) {
    return (
      <Sheet title={TITLE} onClose={onClose}>
        <Form action="Show the key" onSubmit={show} onCancel={onClose}>
          <p>Backups are locked. If the service’s computer is lost, only this key opens them.</p>
          <TextField
            label="Your password"
            name="password"
            type="password"
            autoComplete="current-password"
            autoFocus
            required
          />
        </Form>
      </Sheet>
    );
  }
  return (
    <FormSheet title={TITLE} action="I have saved it" onSubmit={() => send('recoveryKeySaved', {})} onClose={onClose}>
      <Copyable label="Recovery key" text={key.secret} />
      <Button icon={Download} onClick={() => saveFile('claimshield-recovery-key.txt', key.file)} autoFocus>
        Save as a file
      </Button>
      <p>
        Keep it in a password manager, or on a pen drive in the safe. Leave no copy on this PC or beside the backups:
        with both, anyone can read every patient’s record.
      </p>
    </FormSheet>
  );
}

export const SaveRecoveryKey = ({ label = TITLE }) => (
  <SheetButton look="quiet" label={label}>
    {(close) => <KeySheet onClose={close} />}
  </SheetButton>
);
