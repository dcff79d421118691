import { hasCut } from '@shared/claims/deductions/bill-line';
import { typedRupees } from '../parts/read-rupees';
import './deductions.css';
import type { CaseFile } from '@shared/api/cases';
import { auditOfCase } from '@shared/appeals/audit/audit-case';
import type { DeductionAudit } from '@shared/claims/deductions/audit-deductions';
import { SHARES } from '@shared/claims/deductions/shares';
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

const MAX_DOUBTS = 3;

function Shares({ audit }: { audit: DeductionAudit }) {
  const { shares, totals, lessened, payablePaise, taxWithheldPaise, ratio, terms, warning } = audit;
  const { roomLimitPaise: limit, roomRatePaise: rate } = terms;
  const doubts = new Set(audit.lines.flatMap(({ shares, why }) => (shares.unclear > 0 ? why : [])));
  return (
    <>
      <dl className="shares">
        {idsOf(SHARES).map((share) => (
          <div key={share} className={shares[share] === null ? 'unknown' : shares[share] > 0 ? share : undefined}>
            <dt>{SHARES[share].name}</dt>
            <dd className="amount">{shares[share] === null ? 'Unknown' : formatRupees(shares[share])}</dd>
          </div>
        ))}
      </dl>
      {warning && <Notice tone="warn">{warning}</Notice>}
      {!warning && totals.unclear > 0 && (
        <Notice tone="warn" title={`${formatRupees(totals.unclear)} could not be worked`}>
          {[...doubts].slice(0, MAX_DOUBTS).map((why) => (
            <p key={why}>{why}</p>
          ))}
          {totals.contestable > 0 && shares.contestable === null && (
            <p>Of the rest, {formatRupees(totals.contestable)} is contestable.</p>
          )}
        </Notice>
      )}
      {payablePaise !== null && totals.contestable > 0 && (
        <p>The payer should have paid {formatRupees(payablePaise)}, before tax.</p>
      )}
      {lessened.map(({ issue, paise, why }) => (
        <p key={issue} className="muted">
          {why} So {formatRupees(paise)} of the contestable lines would fall on the patient.
        </p>
      ))}
      {Boolean(taxWithheldPaise) && (
        <p className="muted">TDS of {typedRupees(taxWithheldPaise)} is a tax credit, and is in none of the shares.</p>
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

export function Deductions({ file, audit }: { file: CaseFile; audit: DeductionAudit }) {
  const lines = audit.given;
  return (
    <Card title="Deductions">
      {audit.advice && <Notice tone="info">{audit.advice}</Notice>}
      <Shares audit={audit} />
      {audit.lines.length > 0 && (
        <Fold title={`Line by line (${counted(audit.lines.length, 'line')})`}>
          <AuditedLines file={file} audit={audit} />
        </Fold>
      )}
      {file.id && (
        <>
          <Fold title="Take the lines from a file" startOpen={audit.totals.unclear > 0 && lines.every(hasCut)}>
            <BillSource file={file} given={lines} />
          </Fold>
          <div className="row wrap">
            <SheetButton look="quiet" icon={SlidersHorizontal} label="The policy's terms">
              {(close) => (
                <TermsSheet
                  file={file}
                  read={auditOfCase({ ...file, bill: { ...file.bill, terms: {} } }).terms}
                  onClose={close}
                />
              )}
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
