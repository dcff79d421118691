import type { PayerRecord } from '@shared/api/history';
import { changesSince, snapshotOf } from '@shared/appeals/case-changes';
import { findGaps } from '@shared/appeals/letter/gaps';
import { particularsLacking } from '@shared/appeals/letter/letter';
import { tickList } from '@shared/appeals/tick-list';
import { answersQuery } from '@shared/appeals/who-approves';
import type { Span } from '@shared/text/spans';
import { LETTER_KINDS, type LetterKind } from '@shared/vocabulary/letter-kinds';
import type { Reason } from '@shared/vocabulary/reasons';
import { BookOpen, Pencil, RotateCcw, Undo2 } from 'lucide-react';
import { use, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Edits } from '../../worker/store/shelves';
import type { LivingCase } from '../desk/living-case';
import { EnclosureChoice } from '../papers/EnclosureChoice';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { SelectField } from '../parts/Field';
import { Loading } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { Pill } from '../parts/Pill';
import { BesidePapers } from '../review/backing';
import { EvidenceView, PressableLetter, ReviewInFullTab } from '../review/Sentences';
import { ApproveBar } from './ApproveBar';
import { DraftEditor } from './DraftEditor';
import { returnedLetter } from './draft-keys';
import { LessonsUsed } from './LessonsUsed';
import { ModelHelp } from './ModelHelp';
import { NeedSlips } from './NeedSlips';
import { isTicked, TickList } from './TickList';
import { type DraftText, snapshotFor } from './use-draft-text';
import { useLetter } from './use-letter';
import { Changes, Findings, StandardArgument, VerdictPill } from './Verdict';

interface Props {
  file: LivingCase;
  draft: DraftText;
  reason: Reason;
  /** Absent when it could not be looked up. */
  record?: PayerRecord;
  stillReading: boolean;
  onAddPapers(): void;
  onCancel?(): void;
}

const NO_RECORD: PayerRecord = { precedents: [], bulletins: [] };

const spanOfWords = (text: string, words: string): Span => ({
  start: text.indexOf(words),
  end: text.indexOf(words) + words.length,
});

export function Drafting({
  file,
  draft: { edits, change },
  reason,
  record = NO_RECORD,
  stillReading,
  onAddPapers,
  onCancel,
}: Props) {
  const { claim } = file;
  const returned = returnedLetter(file);
  const { kind, composed, text, papers, enclosed, ...letter } = useLetter(file, edits, reason, record);
  const snapshot = useMemo(() => snapshotFor(kind, snapshotOf(file)), [kind, file]);
  const isBesidePapers = use(BesidePapers) !== null;
  const [isEditing, setEditing] = useState(!isBesidePapers);
  const [discarded, setDiscarded] = useState<Pick<Edits, 'text' | 'snapshot'>>();
  const editor = useRef<HTMLTextAreaElement>(null);

  if (!edits || !composed || (stillReading && edits.text === null)) {
    return (
      <Card title="Draft">
        <Loading>Reading the patient's papers…</Loading>
      </Card>
    );
  }
  const gaps = findGaps(text);
  const { review } = letter;
  const { findings } = review;
  const isEdited = text !== composed.text;
  const changes = isEdited && edits.snapshot ? changesSince(edits.snapshot, snapshot) : [];
  const isOutdated = changes.some(({ undoesApproval }) => undoesApproval);
  const ticks = tickList(composed, text);
  const isReply = kind === 'query_reply';
  // A paper that is not enclosed cannot support a sentence, but it can contradict one.
  const traced = findings.some(({ code }) => code === 'contradicted') ? papers : enclosed;
  const traceable = { text, papers: traced, claim, wins: { composed, record, cited: review.cited } };

  const type = (typed: string) => change({ text: typed, snapshot: (isEdited && edits.snapshot) || snapshot });

  function startAgain() {
    setDiscarded({ text, snapshot: edits?.snapshot });
    return change({ text: null, snapshot: undefined, setAside: returned?.id });
  }

  function show({ start, end }: Span) {
    flushSync(() => setEditing(true));
    editor.current?.focus({ preventScroll: true });
    editor.current?.setSelectionRange(start, end);
    const mark = editor.current?.parentElement?.querySelector(`mark[data-start="${start}"]`);
    if (mark) mark.scrollIntoView({ block: 'center' });
    else editor.current?.scrollIntoView();
  }

  const isUnready = (gaps.length > 0 || isOutdated) && findings.length === 0;
  return (
    <Card title="Draft" aside={isUnready ? <Pill tone="warn">Not ready</Pill> : <VerdictPill review={review} />}>
      {returned && (
        <Notice tone="warn" title={`Returned by ${returned.decidedBy}`}>
          {returned.note}
        </Notice>
      )}
      <Changes title="Changed since you edited the draft" changes={changes}>
        <div className="row wrap">
          <Button onClick={startAgain}>Draft it afresh</Button>
          {!isOutdated && (
            <Button look="quiet" onClick={() => change({ snapshot })}>
              Keep my words
            </Button>
          )}
        </div>
      </Changes>
      {composed.advice.why && <Notice tone="warn">{composed.advice.why}</Notice>}
      {isReply && ticks.length > 0 && <TickList ticks={ticks} papers={papers} />}
      <NeedSlips claim={claim} ticks={ticks} />
      <Findings review={review} onShow={show} onShowWords={(words) => show(spanOfWords(text, words))} />
      {record === NO_RECORD ? (
        <Notice tone="warn">
          Past appeals and the payer's bulletins could not be looked up, so this draft uses neither.
        </Notice>
      ) : (
        <StandardArgument kind={kind} review={review} basis={isEdited ? undefined : composed.basis} />
      )}
      <LessonsUsed {...{ composed, text }} />
      <SelectField
        label="Letter"
        hint={`Signed by the ${LETTER_KINDS[kind].signer}. ${isEdited ? 'You have edited the draft, so it no longer follows the enclosures.' : ''}`}
        options={LETTER_KINDS}
        value={kind}
        onChange={(event) => change({ kind: event.target.value as LetterKind })}
      />
      <div className="row wrap">
        {isBesidePapers ? (
          <Button icon={isEditing ? BookOpen : Pencil} onClick={() => setEditing(!isEditing)}>
            {isEditing ? 'Check it against the papers' : 'Edit the words'}
          </Button>
        ) : (
          <ReviewInFullTab caseId={file.id} />
        )}
      </div>
      {isEditing ? (
        <DraftEditor
          ref={editor}
          text={text}
          faults={findings.flatMap(({ span }) => span ?? [])}
          gaps={[...gaps, ...(review.unverified ?? []).map((words) => spanOfWords(text, words))]}
          onChange={type}
        />
      ) : (
        <PressableLetter {...traceable} />
      )}
      <div className="row wrap">
        {isEdited && (
          <Button look="quiet" icon={RotateCcw} onClick={startAgain}>
            Discard my edits
          </Button>
        )}
        {discarded && !isEdited && (
          <Button look="quiet" icon={Undo2} onClick={() => change(discarded)}>
            Bring my edits back
          </Button>
        )}
        {onCancel && (
          <Button look="quiet" onClick={onCancel}>
            Discard this letter
          </Button>
        )}
      </div>
      <EnclosureChoice
        {...{ papers, enclosed }}
        onChoose={(id, goes) => change({ encloses: { ...edits.encloses, [id]: goes } })}
      />
      <ModelHelp id={file.id} {...{ reason, text, claim }} onReword={type} />
      {!isBesidePapers && <EvidenceView {...traceable} />}
      <ApproveBar
        {...{ review, gaps, onAddPapers }}
        lacking={particularsLacking(claim, kind)}
        isReply={answersQuery(kind, file.life)}
        unanswered={isReply ? ticks.filter((tick) => !isTicked(tick)) : []}
        outdatedBy={changes.find(({ undoesApproval }) => undoesApproval)?.says}
        isOffline={!file.id}
        isSettling={letter.isSettling}
        onShow={show}
        onChecked={() => change({ snapshot })}
        onApprove={letter.approve}
      />
    </Card>
  );
}
