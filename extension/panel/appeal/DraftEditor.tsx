import type { Span } from '@shared/text/spans';
import { Marked } from '../review/Marked';
import './appeal.css';
import { MAX_LETTER_LENGTH } from '@shared/schema/prose';
import type { Ref } from 'react';

interface Props {
  ref: Ref<HTMLTextAreaElement>;
  text: string;
  faults: Span[];
  gaps: Span[];
  onChange(text: string): void;
}

/** A plain text box, with the words at fault and the gaps marked behind it. */
export const DraftEditor = ({ ref, text, faults, gaps, onChange }: Props) => (
  <div className="editor">
    <div aria-hidden>
      <Marked
        text={text}
        marks={[
          ...faults.map((span) => ({ ...span, tone: 'bad' })),
          ...gaps.map((span) => ({ ...span, tone: 'warn' })),
        ]}
      />
      {/* A last line break keeps an empty final line from collapsing. */}
      {'\n'}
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
