import { MIN_PASSWORD_LENGTH } from '@shared/api/people';
import { TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';

export const UsernameField = ({ autoFocus = false }) => (
  <TextField label="User name" name="username" autoComplete="username" autoFocus={autoFocus} required />
);

export const PasswordField = ({ label = 'Password', autoFocus = false }) => (
  <TextField
    label={label}
    name="password"
    type="password"
    autoComplete="current-password"
    autoFocus={autoFocus}
    required
  />
);

export const NewPasswordFields = () => (
  <>
    <TextField
      label="New password"
      name="newPassword"
      type="password"
      autoComplete="new-password"
      hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
      required
    />
    <TextField label="The same again" name="again" type="password" autoComplete="new-password" required />
  </>
);

export function readNewPassword({ text }: Answers): string {
  if (text('newPassword') !== text('again')) throw new Error('The two passwords are not the same.');
  return text('newPassword');
}
