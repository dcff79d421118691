import './appeal.css';
import { MAX_LETTER_LENGTH } from '@shared/schema/prose';
import type { ReactNode, Ref } from 'react';

export interface Span {
  start: number;
  end: number;
}

interface Props {
  ref: Ref<HTMLTextAreaElement>;
  text: string;
  faults: Span[];
  gaps: Span[];
  onChange(text: string): void;
}

function marked(text: string, marks: (Span & { tone: string })[]): ReactNode[] {
  const pieces: ReactNode[] = [];
  let at = 0;
  for (const { start, end, tone } of marks.toSorted((a, b) => a.start - b.start)) {
    if (end <= at || start >= text.length) continue;
    const from = Math.max(at, start);
    pieces.push(
      text.slice(at, from),
      <mark key={from} className={tone} data-start={start}>
        {text.slice(from, end)}
      </mark>,
    );
    at = end;
  }
  // The last line break keeps an empty final line from collapsing.
  return [...pieces, `${text.slice(at)}\n`];
}

/** A plain text box, with the words at fault and the gaps marked behind it. */
export const DraftEditor = ({ ref, text, faults, gaps, onChange }: Props) => (
  <div className="editor">
    <div aria-hidden>
      {marked(text, [
        ...faults.map((span) => ({ ...span, tone: 'bad' })),
        ...gaps.map((span) => ({ ...span, tone: 'warn' })),
      ])}
    </div>
    <textarea
      ref={ref}
      aria-label="Text of the letter"
      maxLength={MAX_LETTER_LENGTH}
      value={text}
      onChange={(event) => onChange(event.target.value)}
    />
  </div>
);
