import { Copyable } from '../parts/Copyable';
import './people.css';
import type { OneTimeCode } from '@shared/api/people';
import { type ReactNode, useState } from 'react';
import { Button } from '../parts/Button';
import { Form, type FormProps } from '../parts/Form';
import { Moment } from '../parts/Moment';
import { Sheet } from '../parts/Sheet';

interface Props extends Omit<FormProps, 'onSubmit' | 'onCancel'> {
  title: string;
  /** Resolves to what takes the form's place. */
  onSubmit(...answers: Parameters<FormProps['onSubmit']>): Promise<ReactNode>;
  onClose(): void;
}

/** A form in a dialog, whose answer is a code or a secret that cannot be looked up again. */
export function ShownOnceSheet({ title, onSubmit, onClose, ...form }: Props) {
  const [shown, setShown] = useState<ReactNode>();
  return (
    <Sheet title={title} onClose={onClose}>
      {shown ? (
        <>
          {shown}
          <Button look="primary" onClick={onClose} autoFocus>
            Done
          </Button>
        </>
      ) : (
        <Form {...form} onCancel={onClose} onSubmit={async (answers) => setShown(await onSubmit(answers))} />
      )}
    </Sheet>
  );
}

export const Code = ({ code, expiresAt, children }: OneTimeCode & { children: ReactNode }) => (
  <>
    <Copyable label="Code" text={code} large />
    <p>{children}</p>
    <p className="muted">
      It works once, until <Moment at={expiresAt} />, and is not shown again.
    </p>
  </>
);
