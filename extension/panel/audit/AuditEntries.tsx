import type { AuditEntry, AuditFilter } from '@shared/api/audit';
import { useState } from 'react';
import { useGo } from '../desk/navigation';
import { useRead } from '../desk/service';
import { useSession } from '../desk/session';
import { Button } from '../parts/Button';
import { Fold } from '../parts/Card';
import { Loaded } from '../parts/Loaded';
import { Moment } from '../parts/Moment';
import { describeAction } from './actions';

function parseDetail(detail: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(detail) };
  } catch {
    // A tampered entry is the one that a reader most needs to see.
    return { detail };
  }
}

/** The log knows a case only by its id. Those who may see the patient can open it. */
function CaseLink({ desk, action, subject, detail }: AuditEntry) {
  const go = useGo();
  const { person } = useSession();
  const isAboutCase = /^(case|enclosure|bill|work|outcome)\./.test(action) && subject !== desk;
  const caseId = isAboutCase ? subject : parseDetail(detail).caseId;
  if (typeof caseId !== 'string' || desk !== person.desk || !person.roles.includes('supervisor')) return null;
  return (
    <Button look="quiet" onClick={() => go({ caseId })}>
      Open the case
    </Button>
  );
}

function Entry(entry: AuditEntry) {
  const { seq, at, desk, actor, actorName, action, subject, subjectName, detail } = entry;
  const details = Object.entries(parseDetail(detail)).map(([name, value]) => `${name}: ${value ?? 'none'}`);
  const title = (
    <>
      {describeAction(action)}
      {subjectName && subject !== actor && subject !== desk && `: ${subjectName}`}
      {action === 'rules.version' && `: ${parseDetail(detail).version}`}
      <span className="muted by-line">
        {actorName} · <Moment at={at} />
      </span>
    </>
  );
  return (
    <li>
      <Fold title={title}>
        <ul className="bullets muted">
          {[`Entry ${seq}, desk ${desk}`, `${action}: ${subject}`, ...details].map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
        <CaseLink {...entry} />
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
