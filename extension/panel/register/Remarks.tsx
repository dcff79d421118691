import type { Remark } from '@shared/reading/registers/reading';
import { Fold } from '../parts/Card';
import './register.css';

interface Props {
  title: string;
  remarks: Remark[];
  count: number;
  startOpen?: boolean;
}

export const Remarks = ({ title, remarks, count, startOpen }: Props) => (
  <Fold title={title} startOpen={startOpen} aside={<span className="muted">{count.toLocaleString('en-IN')}</span>}>
    {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the list */}
    <ul className="list remarks" aria-label={title} tabIndex={0}>
      {remarks.map(({ sheet, line, cause }) => (
        <li key={`${sheet} ${line} ${cause}`}>
          <strong>
            {sheet ? `${sheet}, row` : 'Row'} {line}:
          </strong>{' '}
          {cause}
        </li>
      ))}
      {count > remarks.length && (
        <li className="muted">And {(count - remarks.length).toLocaleString('en-IN')} more.</li>
      )}
    </ul>
  </Fold>
);
