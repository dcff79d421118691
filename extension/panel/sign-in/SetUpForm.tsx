import { askWorker } from '../../messages/ask-worker';
import { TextField } from '../parts/Field';
import { type Answers, Form } from '../parts/Form';
import { NewPasswordFields, readNewPassword, UsernameField } from './fields';

const setUp = (answers: Answers) =>
  askWorker('setUp', {
    code: answers.text('code'),
    hospital: answers.text('hospital'),
    name: answers.text('name'),
    username: answers.text('username'),
    password: readNewPassword(answers),
  });

export const SetUpForm = () => (
  <Form action="Set up this desk" onSubmit={setUp}>
    <p>Nobody has set this service up yet. You will be its admin and first supervisor.</p>
    <TextField label="Set-up code" name="code" hint="The service printed it when it started." autoFocus required />
    <TextField label="Hospital" name="hospital" hint="As it should appear on letters." required />
    <TextField label="Your name" name="name" required />
    <UsernameField />
    <NewPasswordFields />
  </Form>
);
