import type { Dossier } from '@shared/api/triage';
import { formatDay } from '@shared/text/dates';
import { rupeesOf } from '@shared/text/rupees';
import type { Details } from '@shared/triage/labels';
import { send } from '../desk/service';
import { toast } from '../desk/toasts';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { ClaimForm } from './ClaimForm';

const detailsOf = (claim: Dossier): Details => ({
  claimNumber: claim.claimNumber,
  line: claim.line ?? undefined,
  intimatedOn: formatDay(claim.intimatedOn),
  incidentOn: claim.incidentOn ? formatDay(claim.incidentOn) : '',
  policyStart: claim.policyStart ? formatDay(claim.policyStart) : '',
  claimedAmount: `${rupeesOf(claim.claimedPaise) ?? ''}`,
  sumInsured: `${rupeesOf(claim.sumInsuredPaise) ?? ''}`,
  incidentType: claim.incidentType ?? '',
  narrative: claim.narrative ?? '',
});

export const CorrectClaim = ({ dossier, onRemoved }: { dossier: Dossier; onRemoved(): void }) => (
  <div className="row wrap">
    <SheetButton label="Correct the details">
      {(close) => <ClaimForm correct details={detailsOf(dossier)} onClose={close} />}
    </SheetButton>
    <SheetButton label="Remove">
      {(close) => (
        <FormSheet
          title={`Remove ${dossier.claimNumber}?`}
          action="Remove it"
          onClose={close}
          onSubmit={async () => {
            await send('removeClaim', { claimNumber: dossier.claimNumber });
            toast('Removed.');
            onRemoved();
          }}
        >
          <p>
            Triage forgets this claim and any verdict on it, and no other claim links to it again. This cannot be
            undone.
          </p>
        </FormSheet>
      )}
    </SheetButton>
  </div>
);
