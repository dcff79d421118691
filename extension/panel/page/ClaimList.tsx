import { paiseAtStake } from '@shared/claims/contested';
import type { ReadClaim } from '@shared/reading/reading';
import { dotted } from '@shared/text/counted';
import { formatRupees } from '@shared/text/rupees';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { useState } from 'react';
import { StatusPill } from '../claim/ClaimHeader';
import { Card } from '../parts/Card';
import { TextField } from '../parts/Field';

/** More than this many do not fit on the panel at once. */
const SHORT_LIST = 8;

export function ClaimList({ claims, onPick }: { claims: ReadClaim[]; onPick(read: ReadClaim): void }) {
  const [typed, setTyped] = useState('');
  const wanted = claims.length > SHORT_LIST ? typed.trim().toLowerCase() : '';
  const shown = claims.filter(({ claim }) =>
    [claim.claimNumber, claim.patientName].join(' ').toLowerCase().includes(wanted),
  );
  return (
    <Card title={`${claims.length} claims here. Pick one.`}>
      {claims.length > SHORT_LIST && (
        <TextField label="Find by name or number" value={typed} onChange={({ target }) => setTyped(target.value)} />
      )}
      {shown.length === 0 && <p className="muted">None of them has that name or number.</p>}
      <ul className="list">
        {shown.map((listed, row) => {
          const { claimNumber, payer, patientName, status } = listed.claim;
          const atStake = paiseAtStake(listed.claim);
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a list may show one claim twice, and rows hold no state.
            <li key={row}>
              <button type="button" className="pick stack tight" onClick={() => onPick(listed)}>
                <span className="row">
                  <strong className="grow">{claimNumber ?? 'No claim number'}</strong>
                  <StatusPill status={status} />
                </span>
                <span className="muted">
                  {dotted(patientName, payer && nameOfPayer(payer), atStake && `${formatRupees(atStake)} unpaid`)}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
