import type { Claim } from '@shared/claims/claim';
import { send, useAction } from '../desk/service';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';

/** Asks before a page or a letter brings an erased patient back. */
export function ErasedCase({
  claim: { claimNumber, payer, patientName, policyNumber, ipNumber, admittedOn },
}: {
  claim: Claim;
}) {
  const allow = useAction(() =>
    send('allowAgain', { claimNumber, payer, patientName, policyNumber, ipNumber, admittedOn }),
  );
  return (
    <Card title="This patient was erased">
      <p>Nothing from this page has been stored. To leave it so, close the page.</p>
      <p className="muted">
        Store the claim again only if the desk must still work on it. That starts a new case, and is noted in the audit
        log.
      </p>
      <Button {...allow}>Store this claim again</Button>
    </Card>
  );
}
