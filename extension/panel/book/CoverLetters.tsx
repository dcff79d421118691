import { type BookLine, COLUMNS, isFileToSend, showCell } from '@shared/claims/book/book-line';
import { groupBy } from '@shared/group-by';
import { counted } from '@shared/text/counted';
import { dayOf, formatDay } from '@shared/text/dates';
import { useSession } from '../desk/session';
import { Button } from '../parts/Button';
import { Notice } from '../parts/Notice';
import { PrintSheet } from '../parts/PrintSheet';
import { Sheet } from '../parts/Sheet';

const LISTED = ['claimNumber', 'patient', 'payer', 'dischargedOn', 'approved'] as const;

const addressee = (line: BookLine) => showCell(line, line.tpa ? 'tpa' : 'payer');

/** One letter for each office that the files go to: the TPA's, or else the insurer's. */
export function CoverLetters({ lines, onClose }: { lines: BookLine[]; onClose(): void }) {
  const { hospital, address } = useSession().desk;
  const today = dayOf(new Date());
  const going = lines.filter((line) => isFileToSend(line, today));
  const left = lines.filter((line) => !going.includes(line));
  const leftOut = left.length > 0 && (
    <Notice tone="warn" title="Left out: not discharged, or the file has gone already">
      {left.map(({ patient, claimNumber }) => patient ?? claimNumber).join(', ')}
    </Notice>
  );
  if (going.length === 0)
    return (
      <Sheet title="Cover letter" onClose={onClose}>
        {leftOut}
        <Button onClick={onClose}>Close</Button>
      </Sheet>
    );
  return (
    <PrintSheet title="Cover letter" notice={leftOut} onClose={onClose}>
      {[...groupBy(going, addressee)].map(([to, own]) => (
        <article key={to} className="printed spaced">
          <div>
            <h3>{hospital}</h3>
            <p>{address}</p>
          </div>
          <p>{formatDay(today)}</p>
          <p>To the Claims Department, {to}</p>
          <p>
            We enclose {counted(own.length, 'claim file')} for settlement. Please acknowledge receipt on a copy of this
            letter.
          </p>
          <table>
            <thead>
              <tr>
                {LISTED.map((column) => (
                  <th key={column}>{COLUMNS[column].name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {own.map((line) => (
                <tr key={line.caseId}>
                  {LISTED.map((column) => (
                    <td key={column}>{showCell(line, column)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <div className="signatures">
            <p>For the hospital</p>
            <p>Received by, with date and stamp</p>
          </div>
        </article>
      ))}
    </PrintSheet>
  );
}
