import type { Draft, Steer } from '@shared/appeals/letter/draft';
import { proofCountOf } from '@shared/history/lesson';
import { capitalised } from '@shared/text/sentences';
import { Lessons } from '../memory/Lessons';
import { Fold } from '../parts/Card';
import { Pill } from '../parts/Pill';

/** `null` once the clerk's edits have undone it. */
function whatItDid({ id, use, about }: Steer, { sentences }: Draft, text: string): string | null {
  if (use === 'enclose') return 'Send this paper';
  if (use === 'leave_out') return text.includes(about) ? null : 'Left out';
  const words = sentences.find(({ lessonIds }) => lessonIds?.includes(id))?.text ?? about;
  const paragraph = text.split('\n\n').findIndex((each) => each.includes(words)) + 1;
  if (paragraph === 0) return null;
  return use === 'quote' ? `Paragraph ${paragraph} quotes` : `Fetch first, for paragraph ${paragraph}`;
}

/** Which lessons shaped which paragraph. */
export function LessonsUsed({ composed, text }: { composed: Draft; text: string }) {
  const shown = composed.steers.flatMap((steer) => {
    const title = whatItDid(steer, composed, text);
    return title ? { ...steer, title } : [];
  });
  if (shown.length === 0) return null;
  return (
    <Fold title="What past appeals changed in this draft" aside={<span className="muted">{shown.length}</span>}>
      <ul className="list" aria-label="Lessons used">
        {shown.map(({ id, use, title, about, lessons }) => (
          <li key={id} className="stack tight">
            <div className="row">
              <strong className="grow">{title}</strong>
              <Pill
                tone={use === 'leave_out' ? 'bad' : 'good'}
              >{`Won ${proofCountOf(lessons)} of ${lessons.length}`}</Pill>
            </div>
            <blockquote>{capitalised(about)}</blockquote>
            <Fold title="The lessons behind this">
              <Lessons lessons={lessons} />
            </Fold>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
