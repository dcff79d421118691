import { CLAIMS_PER_PAGE, type ListedClaim, type Selection } from '@shared/api/insights';
import { FIGURES } from '@shared/claims/insights/figures';
import { describePeriod } from '@shared/claims/insights/periods';
import { TABLE_FORMATS } from '@shared/reading/registers/table';
import { counted, dotted } from '@shared/text/counted';
import { dayOf, formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { keepPreviousData } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useState } from 'react';
import { useGo } from '../desk/navigation';
import { ask, useRead } from '../desk/service';
import { Button } from '../parts/Button';
import { ExportButtons } from '../parts/ExportButtons';
import { Loaded } from '../parts/Loaded';
import { Sheet } from '../parts/Sheet';
import { Pages } from '../work/Pages';

function ClaimRow({
  caseId,
  claimNumber,
  payer,
  on,
  about,
  standing,
  claimedPaise,
  recoveredPaise,
  days,
}: ListedClaim) {
  const go = useGo();
  const name = claimNumber ?? 'No claim number yet';
  const sums = [
    claimedPaise !== null && `${formatRupees(claimedPaise)} claimed`,
    recoveredPaise !== null && `${formatRupees(recoveredPaise)} recovered`,
    days !== null && counted(days, 'day'),
  ];
  return (
    <li>
      <div className="row">
        <strong className="grow">
          {caseId ? (
            <button type="button" className="count-link" onClick={() => go({ caseId })}>
              {name}
            </button>
          ) : (
            name
          )}
        </strong>
        <span>{standing}</span>
      </div>
      <p className="muted">{dotted(payer && nameOfPayer(payer), about, formatDay(on))}</p>
      <p className="muted">{dotted(...sums)}</p>
    </li>
  );
}

export function ClaimsSheet({ selection, of, onClose }: { selection: Selection; of?: string; onClose(): void }) {
  const [page, setPage] = useState(0);
  const list = useRead('insightClaims', { ...selection, page }, ['history', 'cases'], {
    placeholderData: keepPreviousData,
  });
  const title = [FIGURES[selection.figure].name, of].filter(Boolean).join(': ');
  const count = list.data?.count ?? 0;
  return (
    <Sheet title={title} onClose={onClose}>
      <div className="row wrap">
        <span className="grow muted">{list.data && counted(count, 'claim')}</span>
        {count > 0 && (
          <ExportButtons
            name={`${title.replace(':', ' -')} ${describePeriod({ to: dayOf(new Date()), ...selection })}`}
            formats={TABLE_FORMATS}
            fetchFile={(format) => ask('exportInsightClaims', { ...selection, format })}
          />
        )}
        <Button look="quiet" icon={X} aria-label="Close" onClick={onClose} />
      </div>
      <Loaded query={list}>
        {({ claims }) => (
          <ul className="list">
            {claims.map((claim, at) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a blocked packet may have no number, and a page is replaced whole
              <ClaimRow key={at} {...claim} />
            ))}
          </ul>
        )}
      </Loaded>
      <Pages
        total={count}
        size={CLAIMS_PER_PAGE}
        offset={page * CLAIMS_PER_PAGE}
        onTurn={(offset) => setPage(offset / CLAIMS_PER_PAGE)}
      />
    </Sheet>
  );
}
