import { isAwaitingAnswer } from '@shared/claims/life/course';
import { REASONS, type Reason } from '@shared/vocabulary/reasons';
import { Pencil } from 'lucide-react';
import { use } from 'react';
import type { LivingCase } from '../desk/living-case';
import { useRead } from '../desk/service';
import { PastWins } from '../memory/PastWins';
import { ActionBar } from '../parts/ActionBar';
import { Button } from '../parts/Button';
import { SelectField } from '../parts/Field';
import { Loaded } from '../parts/Loaded';
import { BesidePapers } from '../review/backing';
import { Drafting } from './Drafting';
import { FinishedLetter } from './FinishedLetter';
import { ResultBar } from './ResultBar';
import { useDraftText } from './use-draft-text';
import { useFollowLetter } from './use-follow-letter';

function NothingToAnswer({ file: { claim, life } }: { file: LivingCase }) {
  if (!claim.status)
    return <ActionBar tone="plain" says="No decision was found. If there is one, correct the status above." />;
  if (claim.status === 'closed')
    return <ActionBar tone="plain" says="Closed without a refusal. There is nothing to appeal." />;
  if (life.writtenOffPaise > 0 || life.refusal?.state === 'written_off')
    return <ActionBar tone="plain" says="A sum was written off. A supervisor can undo that in the timeline." />;
  if (claim.status === 'pending' || life.awaited)
    return <ActionBar tone="plain" says="The payer has not decided yet. There is nothing to answer." />;
  const says = life.next === 'none' ? 'Paid.' : life.final ? 'Approved, and not yet paid.' : 'Approved for now.';
  return <ActionBar tone="good" says={`${says} There is nothing to appeal.`} />;
}

interface Props {
  file: LivingCase;
  tabId?: number;
  stillReading: boolean;
  onAddPapers(): void;
}

/** From what won before, through the draft and the critic, to the payer's answer. */
export function AppealDesk({ file, tabId, stillReading, onAddPapers }: Props) {
  const { claim, appeals, enclosures, life } = file;
  const draft = useDraftText(file);
  const sent = appeals.filter(({ state }) => state === 'sent');
  const unsent = appeals.find(({ state }) => state === 'approved' || state === 'in_review');
  const isDue = life.next === 'reply' || life.refusal?.state === 'open';
  const mayWrite = claim.status === 'denied' || claim.status === 'partly_paid' || life.awaited?.what === 'query_reply';
  const isBegun = typeof draft.edits?.text === 'string' || draft.edits?.sentBefore === sent.length;
  const isWriting = !unsent && (isDue || (mayWrite && isBegun));
  const lastSent = isAwaitingAnswer(life) ? life.refusal?.appeal : (life.awaited ?? life.rounds.at(-1)?.appeal);
  const finished = unsent ?? (isWriting ? undefined : sent.find(({ id }) => id === lastSent?.letterId));

  const firstReason = claim.reasons[0] ?? sent[0]?.reason ?? (claim.status === 'query' ? 'missing_documents' : 'other');
  const reason = finished?.reason ?? claim.reasons.find((given) => given === draft.edits?.reason) ?? firstReason;
  const pattern = { payer: claim.payer, reason, diagnosisGroup: claim.diagnosisGroup };
  const showsRecord = isWriting || finished !== undefined || mayWrite;
  const recalled = useRead('recall', pattern, ['history'], { enabled: showsRecord });
  // A reply argues nothing, and its tick-list comes first.
  const isReplying = finished ? finished.kind === 'query_reply' : life.next === 'reply';
  const isBesidePapers = use(BesidePapers) !== null;
  const letter = useFollowLetter(finished?.state);
  const another = mayWrite && !unsent && (
    <Button look={life.next === 'escalate' ? 'primary' : 'quiet'} icon={Pencil} onClick={() => draft.change({})}>
      {sent.length > 0 ? 'Write another letter' : 'Write a letter'}
    </Button>
  );

  return (
    <>
      {claim.reasons.length > 1 && isWriting && (
        <SelectField
          label="Ground to answer first"
          options={Object.fromEntries(claim.reasons.map((given) => [given, REASONS[given]]))}
          value={reason}
          onChange={(event) => draft.change({ reason: event.target.value as Reason })}
        />
      )}
      {finished && (
        <div ref={letter} tabIndex={-1} className="letter-place">
          <FinishedLetter key={finished.id} file={file} appeal={finished} tabId={tabId} draft={draft} />
        </div>
      )}
      {!isWriting && life.next !== 'escalate' && another}
      {!isWriting &&
        !unsent &&
        (isAwaitingAnswer(life) || life.rounds.length > 0 ? (
          <ResultBar file={file}>{life.next === 'escalate' && another}</ResultBar>
        ) : life.next === 'escalate' ? (
          <ActionBar tone="bad" says="The payer has refused an appeal.">
            {another}
          </ActionBar>
        ) : (
          <NothingToAnswer file={file} />
        ))}
      {showsRecord && !isBesidePapers && !isReplying && (
        <Loaded query={recalled} what="What won before">
          {(record) => (
            <PastWins
              pattern={pattern}
              record={record}
              denialText={claim.denialText ?? ''}
              held={enclosures.flatMap(({ kinds }) => kinds)}
            />
          )}
        </Loaded>
      )}
      {isWriting && !recalled.isPending && (
        <div ref={letter} tabIndex={-1} className="letter-place">
          <Drafting
            key={reason}
            {...{ file, reason, draft, stillReading, onAddPapers }}
            record={recalled.data}
            onCancel={isDue ? undefined : () => draft.change(null)}
          />
        </div>
      )}
    </>
  );
}
