import './deductions.css';
import type { CaseFile } from '@shared/api/cases';
import { termsOfCase } from '@shared/appeals/letter/audit-of';
import type { DeductionAudit } from '@shared/claims/deductions/audit-deductions';
import { SHARES } from '@shared/claims/deductions/judge-line';
import { counted } from '@shared/text/counted';
import { formatRupees } from '@shared/text/rupees';
import { idsOf } from '@shared/vocabulary/catalogue';
import { Plus, SlidersHorizontal } from 'lucide-react';
import { Card, Fold } from '../parts/Card';
import { Notice } from '../parts/Notice';
import { SheetButton } from '../parts/Sheet';
import { AuditedLines } from './AuditedLines';
import { BillSource } from './BillSource';
import { LineSheet } from './LineSheet';
import { TermsSheet } from './TermsSheet';

function Totals({ audit: { totals, payablePaise, ratio, terms } }: { audit: DeductionAudit }) {
  const { roomLimitPaise: limit, roomRatePaise: rate } = terms;
  return (
    <>
      <dl className="shares">
        {idsOf(SHARES)
          .filter((share) => share !== 'unclear' || totals.unclear > 0)
          .map((share) => (
            <div key={share} className={totals[share] > 0 ? share : undefined}>
              <dt className="muted">{SHARES[share].name}</dt>
              <dd className="amount">{formatRupees(totals[share])}</dd>
            </div>
          ))}
      </dl>
      {payablePaise !== null && totals.contestable > 0 && (
        <p>The payer should have paid {formatRupees(payablePaise)}, before tax.</p>
      )}
      {ratio !== null && ratio < 1 && typeof limit === 'number' && rate && (
        <p className="muted">
          The room cost {formatRupees(rate)} a day against a limit of {formatRupees(limit)}, so what goes with the room
          is paid at {Number((ratio * 100).toFixed(2))}%.
        </p>
      )}
    </>
  );
}

export function Deductions({ file, audit }: { file: CaseFile; audit: DeductionAudit | null }) {
  const lines = audit?.given ?? [];
  return (
    <Card title="Deductions">
      {audit?.advice && <Notice tone="info">{audit.advice}</Notice>}
      {audit ? (
        <>
          <Totals audit={audit} />
          {audit.warning && <Notice tone="warn">{audit.warning}</Notice>}
          <Fold title={`Line by line (${counted(audit.lines.length, 'line')})`}>
            <AuditedLines file={file} audit={audit} />
          </Fold>
        </>
      ) : (
        <p className="muted">The payer gives no lines here. Add the bill or the settlement to see what to contest.</p>
      )}
      {file.id && (
        <>
          <Fold title="Take the lines from a file" startOpen={!audit}>
            <BillSource file={file} />
          </Fold>
          <div className="row wrap">
            <SheetButton look="quiet" icon={SlidersHorizontal} label="The policy's terms">
              {(close) => <TermsSheet file={file} read={termsOfCase(file)} onClose={close} />}
            </SheetButton>
            <SheetButton look="quiet" icon={Plus} label="Add a line">
              {(close) => <LineSheet file={file} lines={lines} index={lines.length} onClose={close} />}
            </SheetButton>
          </div>
        </>
      )}
    </Card>
  );
}
