import { groupBy } from '@shared/group-by';
import type { Remark } from '@shared/reading/registers/reading';
import { capitalised } from '@shared/text/sentences';
import { Fold } from '../parts/Card';
import './register.css';

interface Props {
  title: string;
  remarks: Remark[];
  count: number;
  startOpen?: boolean;
}

function nameOfRows(alike: Remark[]): string {
  const rows = `${alike.length > 1 ? 'rows' : 'row'} ${alike.map(({ line }) => line).join(', ')}`;
  return alike[0]?.sheet ? `${alike[0].sheet}, ${rows}` : capitalised(rows);
}

export const Remarks = ({ title, remarks, count, startOpen }: Props) => (
  <Fold title={title} startOpen={startOpen} aside={<span className="muted">{count.toLocaleString('en-IN')}</span>}>
    {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the list */}
    <ul className="list remarks" aria-label={title} tabIndex={0}>
      {[...groupBy(remarks, ({ sheet, cause }) => `${sheet} ${cause}`)].map(([key, alike]) => (
        <li key={key}>
          <strong>{nameOfRows(alike)}:</strong> {alike[0]?.cause}
        </li>
      ))}
      {count > remarks.length && (
        <li className="muted">And {(count - remarks.length).toLocaleString('en-IN')} more.</li>
      )}
    </ul>
  </Fold>
);
