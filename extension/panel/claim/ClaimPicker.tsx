import { paiseAtStake } from '@shared/claims/contested';
import { PAYERS } from '@shared/claims/payers';
import { formatRupees } from '@shared/claims/rupees';
import type { ReadClaim } from '@shared/reading/reading';
import { ArrowLeft } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { StatusPill } from './ClaimHeader';
import { ReadCase } from './ReadCase';
import type { Portal } from './use-page-claims';

/** What tells one claim from another, even where the page gives no claim number. */
const identityOf = ({ claim }: ReadClaim) => claim.claimNumber ?? JSON.stringify(claim);

export function ClaimPicker({ claims, portal }: { claims: ReadClaim[]; portal?: Portal }) {
  const [picked, setPicked] = useState<string | null>(null);
  const index = claims.length === 1 ? 0 : claims.findIndex((read) => identityOf(read) === picked);
  const read = claims[index];
  if (read) {
    return (
      <>
        {claims.length > 1 && (
          <Button look="quiet" icon={ArrowLeft} onClick={() => setPicked(null)}>
            All {claims.length} claims
          </Button>
        )}
        <ReadCase
          key={identityOf(read)}
          read={read}
          workKey={`${portal?.origin ?? 'letter'} ${identityOf(read)}`}
          place={portal && { ...portal, index }}
        />
      </>
    );
  }
  return (
    <Card title={`${claims.length} claims here. Pick one.`}>
      <ul className="list">
        {claims.map((listed, row) => {
          const { claimNumber, payer, patientName, status } = listed.claim;
          const atStake = paiseAtStake(listed.claim);
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a list may show one claim twice, and rows hold no state.
            <li key={row}>
              <button type="button" className="pick stack tight" onClick={() => setPicked(identityOf(listed))}>
                <span className="row">
                  <strong className="grow">{claimNumber ?? 'No claim number'}</strong>
                  <StatusPill status={status} />
                </span>
                <span className="muted">
                  {[patientName, payer && PAYERS[payer].name, atStake && `${formatRupees(atStake)} at stake`]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
