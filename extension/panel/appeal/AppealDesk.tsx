import type { CaseFile } from '@shared/api/cases';
import type { Status } from '@shared/vocabulary/claim-terms';
import { REASONS, type Reason } from '@shared/vocabulary/reasons';
import { useState } from 'react';
import { useRead } from '../desk/service';
import { PastWins } from '../memory/PastWins';
import { ActionBar } from '../parts/ActionBar';
import { SelectField } from '../parts/Field';
import { Loaded } from '../parts/Loaded';
import { Drafting } from './Drafting';
import { FinishedLetter } from './FinishedLetter';
import { useFollowLetter } from './use-follow-letter';

const CONTESTED: (Status | null)[] = ['denied', 'partly_paid', 'query'];
const NO_RECORD = { precedents: [], bulletins: [] };

const NOTHING_TO_ANSWER: Partial<Record<Status, string>> = {
  approved: 'Approved. There is nothing to appeal.',
  pending: 'The payer has not decided yet. There is nothing to answer.',
  closed: 'Closed without a refusal. There is nothing to appeal.',
};
const NO_DECISION = 'No decision was found. If there is one, correct the status above.';

interface Props {
  file: CaseFile;
  tabId?: number;
  stillReading: boolean;
  onAddPapers(): void;
}

/** From what won before, through the draft and the critic, to the payer's answer. */
export function AppealDesk({ file, tabId, stillReading, onAddPapers }: Props) {
  const { claim, appeals, enclosures } = file;
  const [chosenReason, setChosenReason] = useState<Reason>();
  /** The sent letter after which the clerk has begun another. */
  const [following, setFollowing] = useState<string>();
  const [latest] = appeals;
  const finished = latest && latest.state !== 'returned' && latest.id !== following ? latest : undefined;
  const firstReason = claim.reasons[0] ?? latest?.reason ?? (claim.status === 'query' ? 'missing_documents' : 'other');
  const reason = finished?.reason ?? claim.reasons.find((given) => given === chosenReason) ?? firstReason;
  const pattern = { payer: claim.payer, reason, diagnosisGroup: claim.diagnosisGroup };
  const isContested = CONTESTED.includes(claim.status) || latest !== undefined;
  const recalled = useRead('recall', pattern, ['history'], { enabled: isContested });
  const letter = useFollowLetter(finished?.state);

  if (!isContested) {
    const { status } = claim;
    return (
      <ActionBar
        tone={status === 'approved' ? 'good' : 'plain'}
        says={(status && NOTHING_TO_ANSWER[status]) ?? NO_DECISION}
      />
    );
  }
  return (
    <>
      {claim.reasons.length > 1 && !finished && (
        <SelectField
          label="Ground to answer first"
          options={Object.fromEntries(claim.reasons.map((given) => [given, REASONS[given]]))}
          value={reason}
          onChange={(event) => setChosenReason(event.target.value as Reason)}
        />
      )}
      {finished && (
        <div ref={letter} tabIndex={-1} className="letter-place">
          <FinishedLetter
            file={file}
            appeal={finished}
            tabId={tabId}
            onWriteAnother={() => setFollowing(finished.id)}
          />
        </div>
      )}
      <Loaded query={recalled}>
        {(record) => (
          <PastWins
            pattern={pattern}
            record={record}
            denialText={claim.denialText ?? ''}
            held={enclosures.flatMap(({ kinds }) => kinds)}
          />
        )}
      </Loaded>
      {!finished && !recalled.isPending && (
        <div ref={letter} tabIndex={-1} className="letter-place">
          <Drafting
            key={reason}
            {...{ file, reason, stillReading, onAddPapers }}
            record={recalled.data ?? NO_RECORD}
            onCancel={latest?.id === following && following ? () => setFollowing(undefined) : undefined}
          />
        </div>
      )}
    </>
  );
}
