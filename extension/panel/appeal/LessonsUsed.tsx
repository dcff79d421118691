import type { Draft, Steer } from '@shared/appeals/letter/draft';
import { hasWon } from '@shared/claims/outcome';
import { describeResults, type Lesson } from '@shared/history/lesson';
import { capitalised } from '@shared/text/sentences';
import type { Tone } from '../desk/tones';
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

/** Green is for twice as many wins as losses, even after one more loss. */
function toneOf(lessons: Lesson[]): Tone {
  const wins = lessons.filter(hasWon).length;
  const losses = lessons.length - wins;
  if (losses > wins) return 'bad';
  return wins >= 2 * (losses + 1) && lessons.some(({ result }) => result === 'overturned') ? 'good' : 'warn';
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
        {shown.map(({ id, title, about, readOut, lessons }) => (
          <li key={id} className="stack tight">
            <div className="row wrap">
              <strong className="grow">{title}</strong>
              <Pill tone={toneOf(lessons)}>{capitalised(describeResults(lessons))}</Pill>
            </div>
            <blockquote>{capitalised(readOut ?? about.replaceAll(' | ', ', '))}</blockquote>
            <Fold title="The lessons behind this">
              <Lessons lessons={lessons} />
            </Fold>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
