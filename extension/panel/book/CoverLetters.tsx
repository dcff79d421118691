import { type BookLine, showCell } from '@shared/claims/book/book-line';
import { groupBy } from '@shared/group-by';
import { counted } from '@shared/text/counted';
import { dayOf, formatDay } from '@shared/text/dates';
import { useSession } from '../desk/session';
import { PrintSheet } from '../parts/PrintSheet';

const addressee = (line: BookLine) => showCell(line, line.tpa ? 'tpa' : 'payer');

/** One letter for each office that the files go to: the TPA's, or else the insurer's. */
export function CoverLetters({ lines, onClose }: { lines: BookLine[]; onClose(): void }) {
  const { hospital, address } = useSession().desk;
  return (
    <PrintSheet title="Cover letter" onClose={onClose}>
      {[...groupBy(lines, addressee)].map(([to, own]) => (
        <article key={to} className="printed spaced">
          <div>
            <h3>{hospital || '[The hospital’s name: an admin sets it under Settings]'}</h3>
            <p>{address}</p>
          </div>
          <p>{formatDay(dayOf(new Date()))}</p>
          <p>To the Claims Department, {to}</p>
          <p>
            We enclose {counted(own.length, 'claim file')} for settlement. Please acknowledge receipt on a copy of this
            letter.
          </p>
          <table>
            <thead>
              <tr>
                <th>Claim number</th>
                <th>Patient</th>
                <th>Discharged</th>
                <th>Approved</th>
              </tr>
            </thead>
            <tbody>
              {own.map((line) => (
                <tr key={line.caseId}>
                  {(['claimNumber', 'patient', 'dischargedOn', 'approved'] as const).map((column) => (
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
