import type { Assertions } from '../assertions';
import { type Brief, type Finding, paperName } from '../review';
import type { Paper } from '../tracing/papers/paper';
import { type Trace, traceLetter } from '../tracing/trace-letter';

/** Leaving a paper out does not hide what it contradicts. */
export function checkContradicted({ trace }: Assertions, brief: Brief): Finding[] {
  const { draft, leftOut = [] } = brief;
  const contradictionsIn = ({ sentences }: Trace, enclosures: Paper[]): Finding[] =>
    sentences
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
  const enclosures = [...brief.enclosures, ...leftOut];
  const inAll = leftOut.length > 0 ? contradictionsIn(traceLetter({ ...brief, enclosures }), enclosures) : [];
  return inAll.length > 0 ? inAll : contradictionsIn(trace, brief.enclosures);
}
