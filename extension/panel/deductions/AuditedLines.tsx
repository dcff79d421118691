import type { CaseFile } from '@shared/api/cases';
import type { DeductionAudit } from '@shared/claims/deductions/audit-deductions';
import { SHARES, type Share } from '@shared/claims/deductions/judge-line';
import { formatRupees } from '@shared/text/rupees';
import { idsOf } from '@shared/vocabulary/catalogue';
import { Pencil, RotateCcw } from 'lucide-react';
import { send, useAction } from '../desk/service';
import type { Tone } from '../desk/tones';
import { Button } from '../parts/Button';
import { Pill } from '../parts/Pill';
import { SheetButton } from '../parts/Sheet';
import { LineSheet } from './LineSheet';

const TONES: Record<Share, Tone> = {
  contestable: 'good',
  patient: 'info',
  hospital: 'bad',
  tax_or_co_pay: 'plain',
  unclear: 'warn',
};

export function AuditedLines({ file, audit: { lines, given } }: { file: CaseFile; audit: DeductionAudit }) {
  const restore = useAction(() => send('correctBill', { id: file.id, revision: file.bill.revision, lines: null }));
  return (
    <>
      <ol className="list">
        {lines.map(({ item, billedPaise, deductedPaise, shares, why }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a bill may name an item twice, and a line is known by its place.
          <li key={index} className="stack tight">
            <div className="row">
              <strong className="grow">{item}</strong>
              {file.id && index < given.length && (
                <SheetButton look="quiet" icon={Pencil} aria-label={`Correct ${item}`}>
                  {(close) => <LineSheet file={file} lines={given} index={index} onClose={close} />}
                </SheetButton>
              )}
            </div>
            <p>
              {deductedPaise > 0 ? `${formatRupees(deductedPaise)} cut` : 'Nothing due to be cut'}
              {billedPaise ? ` from ${formatRupees(billedPaise)}` : ''}
            </p>
            {deductedPaise > 0 && (
              <>
                <p className="row wrap close">
                  {idsOf(SHARES)
                    .filter((share) => shares[share] > 0)
                    .map((share) => (
                      <Pill key={share} tone={TONES[share]}>
                        {SHARES[share].name} {formatRupees(shares[share])}
                      </Pill>
                    ))}
                </p>
                <p className="muted">{why}</p>
              </>
            )}
          </li>
        ))}
      </ol>
      {file.bill.lines && (
        <Button look="quiet" icon={RotateCcw} {...restore}>
          Go back to the payer's own lines
        </Button>
      )}
    </>
  );
}
