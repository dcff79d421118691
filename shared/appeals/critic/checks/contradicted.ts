import type { Assertions } from '../assertions';
import { type Brief, type Finding, paperName } from '../review';

export const checkContradicted = ({ trace }: Assertions, { draft, enclosures }: Brief): Finding[] =>
  trace.sentences
    .flatMap(({ statements }) => statements)
    .flatMap(({ result, start, end, places: [place] }) =>
      result === 'contradicted' && place
        ? {
            code: 'contradicted',
            message: `“${draft.slice(start, end).trim()}”: the packet says otherwise. ${paperName(enclosures[place.paper])}, page ${place.page}${place.quote ? `: “${place.quote}”` : '.'}`,
            cure: 'Write what the document says, or attach the record that shows this.',
            span: { start, end },
            missing: [],
          }
        : [],
    );
