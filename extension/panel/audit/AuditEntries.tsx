import type { AuditEntry, AuditFilter } from '@shared/api/audit';
import { useState } from 'react';
import { useRead } from '../desk/service';
import { Button } from '../parts/Button';
import { Fold } from '../parts/Card';
import { Loaded } from '../parts/Loaded';
import { Moment } from '../parts/Moment';
import { describeAction } from './actions';

const detailsOf = (detail: string): string[] => {
  try {
    return Object.entries(JSON.parse(detail)).map(([name, value]) => `${name}: ${value ?? 'none'}`);
  } catch {
    // A tampered entry is the one that a reader most needs to see.
    return [detail];
  }
};

function Entry({ seq, at, desk, actor, actorName, action, subject, subjectName, detail }: AuditEntry) {
  const title = (
    <>
      {describeAction(action)}
      {subjectName && subject !== actor && subject !== desk && `: ${subjectName}`}
      <span className="muted by-line">
        {actorName} · <Moment at={at} />
      </span>
    </>
  );
  return (
    <li>
      <Fold title={title}>
        <ul className="bullets muted">
          {[`Entry ${seq}, desk ${desk}`, `${action}: ${subject}`, ...detailsOf(detail)].map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </Fold>
    </li>
  );
}

/** One page at a time, newest first. */
export function AuditEntries({ filter }: { filter: AuditFilter }) {
  const [pagesBack, setPagesBack] = useState<number[]>([]);
  const page = useRead('auditLog', { ...filter, before: pagesBack.at(-1) }, ['people', 'cases', 'rules', 'history']);
  return (
    <Loaded query={page}>
      {({ entries, older }) => (
        <>
          {entries.length === 0 && <p className="muted">No entry matches this filter.</p>}
          <ul className="list" aria-label="Entries">
            {entries.map((entry) => (
              <Entry key={entry.seq} {...entry} />
            ))}
          </ul>
          <div className="row">
            {pagesBack.length > 0 && <Button onClick={() => setPagesBack(pagesBack.slice(0, -1))}>Newer</Button>}
            {older !== null && <Button onClick={() => setPagesBack([...pagesBack, older])}>Older</Button>}
          </div>
        </>
      )}
    </Loaded>
  );
}
