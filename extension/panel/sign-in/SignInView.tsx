import { useHealth } from '../desk/use-health';
import { Fold } from '../parts/Card';
import { Loading } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { ServiceAddress } from './ServiceAddress';
import { SetUpForm } from './SetUpForm';
import { OldIdAdvice, useMismatch, VersionNotice } from './VersionNotice';
import { WaysIn } from './WaysIn';

export function SignInView() {
  const { data: health, error, isPending, errorUpdateCount } = useHealth();
  // Each new try clears the error for a moment, which must not fold away an address that is being typed.
  const isAway = health ? Boolean(error) : errorUpdateCount > 0;
  const mismatch = useMismatch();
  return (
    <main className="welcome stack">
      <div className="empty stack">
        <img src="/icon/shield.svg" alt="" width={48} height={48} />
        <h1>ClaimShield</h1>
        <p className="muted">Never lose to the same denial twice.</p>
      </div>
      {isPending && !error && <Loading>Looking for the service…</Loading>}
      {mismatch && <VersionNotice {...mismatch} />}
      {error && !mismatch && (
        <Notice tone="warn" title="Not connected">
          {error.message}
        </Notice>
      )}
      {health &&
        !error &&
        (health.needsSetUp ? (
          <div className="card">
            <SetUpForm />
          </div>
        ) : (
          <WaysIn />
        ))}
      {health?.synthetic && !error && (
        <Notice tone="info">
          This is the practice desk. Sign in as clerk, supervisor or investigator, with the password that the demo
          printed.
        </Notice>
      )}
      <Fold key={String(isAway)} card title="Service address" startOpen={isAway}>
        <ServiceAddress />
      </Fold>
      <OldIdAdvice />
    </main>
  );
}
