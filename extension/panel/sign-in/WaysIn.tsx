import { KeyRound, UserRound } from 'lucide-react';
import { askWorker } from '../../messages/ask-worker';
import { Card } from '../parts/Card';
import { TextField } from '../parts/Field';
import { type Answers, Form } from '../parts/Form';
import { Loading } from '../parts/Loaded';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { NewPasswordFields, PasswordField, readNewPassword, UsernameField } from './fields';
import { PairPc } from './PairPc';
import { useThisPc } from './use-this-pc';

const byPassword = ({ text }: Answers) =>
  askWorker('signIn', { username: text('username'), password: text('password') });

const byCode = (answers: Answers) =>
  askWorker('signInWithCode', {
    username: answers.text('username'),
    code: answers.text('code'),
    password: readNewPassword(answers),
  });

const ByPin = ({ id, name }: { id: string; name: string }) => (
  <SheetButton icon={UserRound} label={name}>
    {(close) => (
      <FormSheet
        title={name}
        action="Continue"
        onSubmit={({ text }) => askWorker('signInWithPin', { personId: id, pin: text('pin') })}
        onClose={close}
      >
        <TextField label="PIN" name="pin" type="password" inputMode="numeric" autoFocus required />
      </FormSheet>
    )}
  </SheetButton>
);

const ByCode = () => (
  <SheetButton look="quiet" icon={KeyRound} label="I have a one-time code">
    {(close) => (
      <FormSheet title="Choose your password" action="Save and sign in" onSubmit={byCode} onClose={close}>
        <UsernameField autoFocus />
        <TextField
          label="One-time code"
          name="code"
          hint="New here, or forgot your password? An admin gives you one."
          required
        />
        <NewPasswordFields />
      </FormSheet>
    )}
  </SheetButton>
);

export function WaysIn() {
  const { data: pc, isPending } = useThisPc();
  if (isPending) return <Loading />;
  const onShift = pc?.people ?? [];
  return (
    <>
      {onShift.length > 0 && (
        <Card title="Who is at this PC?">
          {onShift.map((person) => (
            <ByPin key={person.id} {...person} />
          ))}
        </Card>
      )}
      <div className="card stack">
        <Form action="Sign in" onSubmit={byPassword}>
          <UsernameField autoFocus={onShift.length === 0} />
          <PasswordField />
        </Form>
        <ByCode />
        <PairPc />
      </div>
    </>
  );
}
