import type { CaseChange } from '@shared/appeals/case-changes';
import { FINDING_NAMES, type Review, type Verdict } from '@shared/appeals/critic/review';
import type { Span } from '@shared/text/spans';
import type { LetterKind } from '@shared/vocabulary/letter-kinds';
import type { ReactNode } from 'react';
import type { Tone } from '../desk/tones';
import { Button } from '../parts/Button';
import { Notice } from '../parts/Notice';
import { Pill } from '../parts/Pill';

const VERDICTS: Record<Verdict, { name: string; tone: Tone }> = {
  approve: { name: 'Critic approves', tone: 'good' },
  needs_review: { name: 'Needs review', tone: 'warn' },
  veto: { name: 'Vetoed', tone: 'bad' },
};

export function VerdictPill({ review: { verdict, isVerified } }: { review: Review }) {
  if (verdict === 'needs_review' && isVerified) return <Pill tone="good">Verified</Pill>;
  return <Pill tone={VERDICTS[verdict].tone}>{VERDICTS[verdict].name}</Pill>;
}

/** Whether an appeal's argument has won here. `basis` is the composer's own account of its draft. */
export function StandardArgument({ kind, review, basis }: { kind: LetterKind; review: Review; basis?: string }) {
  if (kind === 'query_reply') return null;
  if (review.cited.length > 0) return basis && <p className="muted">{basis}</p>;
  return <Notice tone="info">{basis ?? 'This argument has no win on record with this payer.'}</Notice>;
}

export const Changes = ({ title, changes, children }: { title: string; changes: CaseChange[]; children?: ReactNode }) =>
  changes.length > 0 && (
    <Notice tone="warn" role="status" title={title}>
      {[...new Set(changes.map(({ says }) => says))].map((says) => (
        <p key={says}>{says}</p>
      ))}
      {children}
    </Notice>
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
    {unverified.length > 0 && (
      <Notice tone="warn" title="Not verified">
        <p>No enclosed paper bears this out. Enclose one that does, take it out, or let a supervisor decide.</p>
        {[...new Set(unverified)].map((words) => (
          <blockquote key={words}>
            {words}{' '}
            {onShowWords && (
              <Button look="quiet" onClick={() => onShowWords(words)}>
                Show the words
              </Button>
            )}
          </blockquote>
        ))}
      </Notice>
    )}
    {notes.map((note) => (
      <Notice key={note} tone="info">
        {note}
      </Notice>
    ))}
  </>
);
