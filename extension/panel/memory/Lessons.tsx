import type { Lesson } from '@shared/history/lesson';
import { formatDay } from '@shared/text/dates';
import { namesOfKinds } from '@shared/vocabulary/document-kinds';
import { useQuery } from '@tanstack/react-query';
import { ask, send, useAction } from '../desk/service';
import { useHasRole } from '../desk/session';
import { toast } from '../desk/toasts';
import { Button } from '../parts/Button';
import { TextArea } from '../parts/Field';
import { Failure } from '../parts/Notice';
import { Pill } from '../parts/Pill';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { ResultPill } from './PastClaim';
import { decisionOf, ReleaseSheet, useHasOtherDesks, Withdraw } from './SharedArguments';

export function Lessons({ lessons }: { lessons: Lesson[] }) {
  const isSupervisor = useHasRole('supervisor');
  return (
    <ul className="list">
      {lessons.map((lesson) => (
        <li key={lesson.claimNumber} className="stack tight">
          <div className="row">
            <strong className="grow">Lesson of {formatDay(lesson.decidedOn)}</strong>
            {lesson.state === 'retired' ? <Pill tone="plain">Retired</Pill> : <ResultPill result={lesson.result} />}
          </div>
          <p className="muted">
            {[
              lesson.claimNumber,
              lesson.clause,
              lesson.state === 'corrected' && 'corrected by a supervisor',
              lesson.isReleased && 'released to other desks',
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
          {lesson.point && <p className="clamped">The payer said: {lesson.point}</p>}
          {lesson.steps.length > 0 && <blockquote className="lesson-steps">{lesson.steps.join('\n')}</blockquote>}
          {lesson.papers.length > 0 && <p className="muted">Sent with: {namesOfKinds(lesson.papers)}.</p>}
          {isSupervisor && !lesson.fromOtherDesk && <Amend lesson={lesson} />}
        </li>
      ))}
    </ul>
  );
}

function Amend({ lesson }: { lesson: Lesson }) {
  const hasOtherDesks = useHasOtherDesks();
  const isRetired = lesson.state === 'retired';
  const retire = useAction(() =>
    send('retireLesson', { ...decisionOf(lesson), isRetired: !isRetired }).then(() =>
      toast(isRetired ? 'It shapes drafts again.' : 'Retired. Bring it back under “Lessons on this point”.'),
    ),
  );
  if (isRetired) return <Button {...retire}>Bring it back</Button>;
  return (
    <div className="row wrap">
      <SheetButton label="Correct">{(close) => <CorrectSheet lesson={lesson} onClose={close} />}</SheetButton>
      <Button {...retire}>Retire</Button>
      {hasOtherDesks && (
        <SheetButton label={lesson.isReleased ? 'Edit the release' : 'Release'}>
          {(close) => <Release lesson={lesson} onClose={close} />}
        </SheetButton>
      )}
      {lesson.isReleased && <Withdraw decision={lesson} />}
    </div>
  );
}

interface SheetProps {
  lesson: Lesson;
  onClose(): void;
}

const CorrectSheet = ({ lesson, onClose }: SheetProps) => (
  <FormSheet
    title={`Correct the lesson of ${lesson.claimNumber}`}
    action="Save the lesson"
    onClose={onClose}
    onSubmit={({ text }) => send('correctLesson', { ...decisionOf(lesson), steps: text('steps') || null })}
  >
    {lesson.isReleased && <p>Other desks keep reading the released words until you edit the release too.</p>}
    <TextArea
      label="What this appeal offered"
      hint="One kind of evidence a line, with no patient in it. Empty the box to read it from the letter again."
      name="steps"
      rows={12}
      defaultValue={lesson.steps.join('\n')}
    />
  </FormSheet>
);

/** A release names the revision of the letter, which a lesson does not carry. */
function Release({ lesson, onClose }: SheetProps) {
  const { data, error } = useQuery({
    queryKey: ['ownArgument', decisionOf(lesson)],
    queryFn: () => ask('ownArgument', decisionOf(lesson)),
    gcTime: 0,
  });
  if (error) return <Failure error={error} />;
  return data && <ReleaseSheet own={data} suggested={lesson.steps.join('\n')} onClose={onClose} />;
}
