import type { Span } from '@shared/text/spans';
import type { ReactNode, Ref } from 'react';

interface Props {
  text: string;
  marks: (Span & { tone?: string })[];
  firstRef?: Ref<HTMLElement>;
}

/** A text with some of its words marked. Where marks overlap, the earlier one has the words. */
export function Marked({ text, marks, firstRef }: Props): ReactNode {
  const pieces: ReactNode[] = [];
  let at = 0;
  for (const { start, end, tone } of marks.toSorted((a, b) => a.start - b.start)) {
    if (end <= at || start >= text.length) continue;
    const from = Math.max(at, start);
    pieces.push(
      text.slice(at, from),
      <mark key={from} className={tone} data-start={start} ref={at === 0 ? firstRef : undefined}>
        {text.slice(from, end)}
      </mark>,
    );
    at = end;
  }
  return [...pieces, text.slice(at)];
}
