import type { PayerRecord } from '@shared/api/history';
import { citedIn, doubtedIn } from '@shared/appeals/critic/tracing/cited-lines';
import { traceLetter } from '@shared/appeals/critic/tracing/trace-letter';
import { findGaps } from '@shared/appeals/letter/gaps';
import { nextRung } from '@shared/appeals/letter/opening';
import { markerOf } from '@shared/privacy/identifier/identifier';
import { findIdentifiers, withoutPatient } from '@shared/privacy/redact';
import { dayOf } from '@shared/text/dates';
import { LETTER_KINDS, type LetterKind } from '@shared/vocabulary/letter-kinds';
import type { Reason } from '@shared/vocabulary/reasons';
import { RotateCcw } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { describeRedaction } from '../desk/describe-redaction';
import type { LivingCase } from '../desk/living-case';
import { send } from '../desk/service';
import { toast } from '../desk/toasts';
import { usePapers } from '../papers/use-papers';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { SelectField } from '../parts/Field';
import { Loading } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { Pill } from '../parts/Pill';
import { ApproveBar } from './ApproveBar';
import { DraftEditor, type Span } from './DraftEditor';
import { returnedLetter } from './draft-keys';
import { EvidenceView } from './EvidenceView';
import { ModelHelp } from './ModelHelp';
import { useComposed } from './use-composed';
import type { DraftText } from './use-draft-text';
import { useReview } from './use-review';
import { Findings, VerdictPill } from './Verdict';

interface Props {
  file: LivingCase;
  draft: DraftText;
  reason: Reason;
  record: PayerRecord;
  stillReading: boolean;
  onAddPapers(): void;
  onCancel?(): void;
}

const spanOfWords = (text: string, words: string): Span => ({
  start: text.indexOf(words),
  end: text.indexOf(words) + words.length,
});

export function Drafting({ file, draft: { typed, type }, reason, record, stillReading, onAddPapers, onCancel }: Props) {
  const { claim, enclosures, bill, life } = file;
  const returned = returnedLetter(file);
  const [chosenKind, setKind] = useState(returned?.kind);
  const papers = usePapers(file);
  const kind = chosenKind ?? nextRung(life, papers);
  const request = useMemo(
    () => ({ kind, claim, reason, enclosures: papers, bill, life, ...record }),
    [kind, claim, reason, papers, bill, life, record],
  );
  const composed = useComposed(request);
  const text = typed ?? composed?.text ?? '';
  const isUntouched = text === composed?.text;
  const judged = useReview(file, reason, record, { draft: text, enclosures: papers, isUntouched });
  const gaps = findGaps(text);
  // The answer to the denial belongs in the gap, which already holds the letter back and says what to put there.
  const review = { ...judged, findings: judged.findings.filter(({ code }) => code !== 'ungrounded' || !gaps.length) };
  const isUnfinished = gaps.length > 0 && review.findings.length === 0;
  const editor = useRef<HTMLTextAreaElement>(null);

  function show({ start, end }: Span) {
    editor.current?.focus({ preventScroll: true });
    editor.current?.setSelectionRange(start, end);
    const mark = editor.current?.parentElement?.querySelector(`mark[data-start="${start}"]`);
    if (mark) mark.scrollIntoView({ block: 'center' });
    else editor.current?.scrollIntoView();
  }

  /** The clerk sees the text that will be kept. The patient's own name and policy number come back in the letter. */
  function takeOutIdentifiers() {
    const kept = withoutPatient(text, claim);
    if (kept === text) return;
    const markers = findIdentifiers(text)
      .map(({ kind: found }) => markerOf(found))
      .filter((marker) => kept.includes(marker));
    toast(
      markers.length > 0
        ? describeRedaction(markers)
        : "The patient's details are kept apart, and go back into the finished letter.",
      'info',
    );
    void type(kept);
  }

  function approve(overrideReason?: string) {
    const { sentences } = traceLetter({
      ...claim,
      draft: text,
      enclosures: papers,
      denialText: claim.denialText ?? '',
      on: dayOf(new Date()),
    });
    return send('approveAppeal', {
      id: file.id,
      kind,
      reason,
      text: withoutPatient(text, claim),
      cited: citedIn(sentences, papers, claim),
      doubted: doubtedIn(sentences, claim),
      isUntouched,
      overrideReason,
    });
  }

  if (typed === undefined || !composed || (stillReading && typed === null)) {
    return (
      <Card title="Draft">
        <Loading>Reading the patient's papers…</Loading>
      </Card>
    );
  }
  return (
    <Card
      title="Draft"
      aside={isUnfinished ? <Pill tone="warn">Not ready</Pill> : <VerdictPill verdict={review.verdict} />}
    >
      {returned && (
        <Notice tone="warn" title={`Returned by ${returned.decidedBy}`}>
          {returned.note}
        </Notice>
      )}
      {composed.advice.why && <Notice tone="warn">{composed.advice.why}</Notice>}
      <Findings review={review} onShow={show} onShowWords={(words) => show(spanOfWords(text, words))} />
      <SelectField
        label="Letter"
        hint={`Signed by the ${LETTER_KINDS[kind].signer}. ${typed === null ? composed.basis : 'You have edited the draft, so it no longer follows the enclosures.'}`}
        options={LETTER_KINDS}
        value={kind}
        onChange={(event) => setKind(event.target.value as LetterKind)}
      />
      <DraftEditor
        ref={editor}
        text={text}
        faults={review.findings.flatMap(({ span }) => span ?? [])}
        gaps={[...gaps, ...(review.unverified ?? []).map((words) => spanOfWords(text, words))]}
        onChange={type}
        onBlur={takeOutIdentifiers}
      />
      <div className="row wrap">
        {typed !== null && typed !== composed.text && (
          <Button look="quiet" icon={RotateCcw} onClick={() => type(null)}>
            Discard my edits
          </Button>
        )}
        {onCancel && (
          <Button look="quiet" onClick={onCancel}>
            Discard this letter
          </Button>
        )}
      </div>
      <ModelHelp draft={{ id: file.id, reason, text: withoutPatient(text, claim) }} onReword={type} />
      <EvidenceView text={text} composed={composed} enclosures={enclosures} record={record} cited={review.cited} />
      <ApproveBar
        review={review}
        gaps={gaps}
        isOffline={!file.id}
        onShow={show}
        onAddPapers={onAddPapers}
        onApprove={approve}
      />
    </Card>
  );
}
