import { useRead } from '../desk/service';
import { Fold } from '../parts/Card';
import { Loaded } from '../parts/Loaded';
import { Moment } from '../parts/Moment';

const Lines = ({ caseId }: { caseId: string }) => (
  <Loaded query={useRead('timeline', { id: caseId }, ['cases'])}>
    {(lines) => (
      <ol className="list">
        {lines.map(({ seq, speaker, at, text }) => (
          <li key={seq} className="stack tight">
            <p className="muted">
              <strong>{speaker}</strong> · <Moment at={at} />
            </p>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    )}
  </Loaded>
);

export const CaseRoom = ({ caseId }: { caseId: string }) => (
  <Fold card title="Case room" aside={<span className="muted">Who did what</span>}>
    <Lines caseId={caseId} />
  </Fold>
);
