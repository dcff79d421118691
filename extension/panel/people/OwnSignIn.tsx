import { send } from '../desk/service';
import { toast } from '../desk/toasts';
import { Fold } from '../parts/Card';
import { TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { NewPasswordFields, PasswordField, readNewPassword } from '../sign-in/fields';
import { PairPc } from '../sign-in/PairPc';

async function changePassword(answers: Answers) {
  await send('changePassword', { password: answers.text('password'), newPassword: readNewPassword(answers) });
  toast('Your password is changed, and you are signed out of every other PC.');
}

async function setPin({ text }: Answers) {
  await send('setPin', { password: text('password'), pin: text('pin') });
  toast('Your PIN is saved.');
}

export const OwnSignIn = () => (
  <Fold title="Password and PIN">
    <p className="muted">
      To hand a paired PC to a colleague, sign out. For the rest of the shift your name and PIN bring you back.
    </p>
    <div className="row wrap">
      <SheetButton label="Choose a PIN">
        {(close) => (
          <FormSheet title="Choose a PIN" action="Save" onSubmit={setPin} onClose={close}>
            <PasswordField label="Current password" autoFocus />
            <TextField label="PIN" name="pin" type="password" inputMode="numeric" hint="4 to 8 digits." required />
          </FormSheet>
        )}
      </SheetButton>
      <SheetButton label="Change password">
        {(close) => (
          <FormSheet title="Change your password" action="Save" onSubmit={changePassword} onClose={close}>
            <PasswordField label="Current password" autoFocus />
            <NewPasswordFields />
          </FormSheet>
        )}
      </SheetButton>
    </div>
    <PairPc />
  </Fold>
);
