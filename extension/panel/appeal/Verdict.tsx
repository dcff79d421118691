import { FINDING_NAMES, type Review, type Verdict } from '@shared/appeals/critic/review';
import type { Tone } from '../desk/tones';
import { Button } from '../parts/Button';
import { Notice } from '../parts/Notice';
import { Pill } from '../parts/Pill';
import type { Span } from './DraftEditor';

const VERDICTS: Record<Verdict, { name: string; tone: Tone }> = {
  approve: { name: 'Critic approves', tone: 'good' },
  needs_review: { name: 'Needs review', tone: 'warn' },
  veto: { name: 'Vetoed', tone: 'bad' },
};

export const VerdictPill = ({ verdict }: { verdict: Verdict }) => (
  <Pill tone={VERDICTS[verdict].tone}>{VERDICTS[verdict].name}</Pill>
);

interface Props {
  review: Review;
  onShow?(span: Span): void;
  onShowWords?(words: string): void;
}

export const Findings = ({ review: { findings, unverified = [], notes }, onShow, onShowWords }: Props) => (
  <>
    {findings.map(({ code, message, cure, span }) => (
      <Notice key={`${message} ${span?.start}`} tone="bad" title={FINDING_NAMES[code]}>
        <p>{message}</p>
        <p>
          <strong>To fix it:</strong> {cure}
        </p>
        {span && onShow && (
          <Button look="quiet" onClick={() => onShow(span)}>
            Show the words
          </Button>
        )}
      </Notice>
    ))}
    {[...new Set(unverified)].map((words) => (
      <Notice key={words} tone="warn" title="Not verified">
        <p>“{words}”</p>
        {onShowWords && (
          <Button look="quiet" onClick={() => onShowWords(words)}>
            Show the words
          </Button>
        )}
      </Notice>
    ))}
    {notes.map((note) => (
      <Notice key={note} tone="info">
        {note}
      </Notice>
    ))}
  </>
);
