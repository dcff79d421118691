import type { CaseFile } from '@shared/api/cases';
import type { AuditedLine, DeductionAudit } from '@shared/claims/deductions/audit-deductions';
import { HEADS } from '@shared/claims/deductions/heads';
import { SHARES } from '@shared/claims/deductions/shares';
import { dotted } from '@shared/text/counted';
import { formatRupees } from '@shared/text/rupees';
import { idsOf } from '@shared/vocabulary/catalogue';
import { Pencil, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { send, useAction } from '../desk/service';
import { Button } from '../parts/Button';
import { TextField } from '../parts/Field';
import { Pill } from '../parts/Pill';
import { SheetButton } from '../parts/Sheet';
import { LineSheet } from './LineSheet';

const PILLS = {
  contestable: { ...SHARES.contestable, tone: 'good' },
  patient: { ...SHARES.patient, tone: 'info' },
  hospital: { ...SHARES.hospital, tone: 'bad' },
  unclear: { name: 'Not worked', tone: 'warn' },
} as const;

const LINES_A_PAGE = 50;

function Verdict({ line: { head, billedPaise, deductedPaise, shares, why } }: { line: AuditedLine }) {
  if (deductedPaise === 0)
    return <p className="muted">{dotted(HEADS[head].name, billedPaise && `${formatRupees(billedPaise)} billed`)}</p>;
  return (
    <>
      <p>
        {formatRupees(deductedPaise)} cut{billedPaise ? ` from ${formatRupees(billedPaise)}` : ''}
      </p>
      <p className="row wrap close">
        {idsOf(PILLS)
          .filter((share) => shares[share] > 0)
          .map((share) => (
            <Pill key={share} tone={PILLS[share].tone}>
              {PILLS[share].name} {formatRupees(shares[share])}
            </Pill>
          ))}
      </p>
      <p className="muted">{why}</p>
    </>
  );
}

/** What needs the clerk comes first, then what is contestable, the other cuts, and the rows of the bill. */
const placeOf = ({ shares, deductedPaise }: AuditedLine) =>
  [shares.unclear, shares.contestable, deductedPaise, 1].findIndex((paise) => paise > 0);

export function AuditedLines({ file, audit: { lines, given } }: { file: CaseFile; audit: DeductionAudit }) {
  const restore = useAction(() => send('correctBill', { id: file.id, revision: file.bill.revision, lines: null }));
  const [sought, setSought] = useState('');
  const [shown, setShown] = useState(LINES_A_PAGE);
  const found = [...lines.entries()]
    .filter(([, { item }]) => item.toLowerCase().includes(sought.trim().toLowerCase()))
    .sort(([, a], [, b]) => placeOf(a) - placeOf(b));
  return (
    <>
      {lines.length > LINES_A_PAGE && (
        <TextField
          label="Find a line"
          type="search"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      <ol className="list">
        {found.slice(0, shown).map(([index, line]) => (
          <li key={index} className="stack tight">
            <div className="row">
              <strong className="grow">{line.item}</strong>
              {file.id && (
                <SheetButton look="quiet" icon={Pencil} aria-label={`Correct ${line.item}`}>
                  {(close) => <LineSheet file={file} lines={given} index={index} implied={line} onClose={close} />}
                </SheetButton>
              )}
            </div>
            <Verdict line={line} />
          </li>
        ))}
      </ol>
      {found.length === 0 && <p className="muted">No line has those words.</p>}
      {found.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown + LINES_A_PAGE)}>
          Show more ({(found.length - shown).toLocaleString('en-IN')} left)
        </Button>
      )}
      {file.bill.lines && (
        <Button look="quiet" icon={RotateCcw} {...restore}>
          Go back to the payer's own lines
        </Button>
      )}
    </>
  );
}
