import { titleOf } from '@shared/rules/patch';
import { useRead } from '../desk/service';
import { Fold } from '../parts/Card';

export function Rejected() {
  const rejected = useRead('proposals', { state: 'rejected' }, ['queue']).data?.proposals ?? [];
  return (
    rejected.length > 0 && (
      <Fold card title="Rejected proposals" aside={<span className="muted">{rejected.length}</span>}>
        <ul className="list">
          {rejected.map(({ id, patch, decidedBy, note }) => (
            <li key={id}>
              <strong>{titleOf(patch)}</strong>
              <p className="muted">
                {decidedBy}: “{note}”
              </p>
            </li>
          ))}
        </ul>
      </Fold>
    )
  );
}
