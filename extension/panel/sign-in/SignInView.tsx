import { askWorker } from '../../messages/ask-worker';
import { useHealth } from '../desk/use-health';
import { Fold } from '../parts/Card';
import { TextField } from '../parts/Field';
import { Form } from '../parts/Form';
import { Loading } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { ServiceAddress } from './ServiceAddress';

const SignInForm = () => (
  <Form
    action="Sign in"
    onSubmit={({ text }) => askWorker('signIn', { username: text('username'), password: text('password') })}
  >
    <TextField label="User name" name="username" autoComplete="username" autoFocus required />
    <TextField label="Password" name="password" type="password" autoComplete="current-password" required />
  </Form>
);

const SetUpForm = () => (
  <Form
    action="Set up this desk"
    onSubmit={({ text }) =>
      askWorker('setUp', {
        code: text('code'),
        hospital: text('hospital'),
        name: text('name'),
        username: text('username'),
        password: text('password'),
      })
    }
  >
    <p>Nobody has set this service up yet. You will be its admin and first supervisor.</p>
    <TextField label="Set-up code" name="code" hint="The service printed it when it started." autoFocus required />
    <TextField label="Hospital" name="hospital" hint="As it should appear on letters." required />
    <TextField label="Your name" name="name" required />
    <TextField label="User name" name="username" autoComplete="username" required />
    <TextField
      label="Password"
      name="password"
      type="password"
      autoComplete="new-password"
      hint="At least 10 characters."
      required
    />
  </Form>
);

export function SignInView() {
  const { data: health, error, isPending } = useHealth();
  return (
    <main className="welcome stack">
      <div className="empty stack">
        <img src="/icon/shield.svg" alt="" width={48} height={48} />
        <h1>ClaimShield</h1>
        <p className="muted">Never lose to the same denial twice.</p>
      </div>
      {isPending && !error && <Loading>Looking for the service…</Loading>}
      {error && (
        <Notice tone="warn" title="Not connected">
          {error.message}
        </Notice>
      )}
      {health && !error && <div className="card">{health.needsSetUp ? <SetUpForm /> : <SignInForm />}</div>}
      {health?.synthetic && !error && (
        <Notice tone="info">
          This is the practice desk. Sign in as clerk, supervisor or investigator, with the password that the demo
          printed.
        </Notice>
      )}
      <Fold card title="Service address">
        <ServiceAddress />
      </Fold>
    </main>
  );
}
