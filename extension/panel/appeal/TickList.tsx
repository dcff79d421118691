import { SUPPLIERS } from '@shared/appeals/letter/draft';
import { listedAs } from '@shared/appeals/letter/letter';
import type { Tick } from '@shared/appeals/tick-list';
import type { Enclosure } from '@shared/documents/enclosure';
import { Square, SquareCheckBig } from 'lucide-react';

const SAYS = {
  answered: 'Answered.',
  typed: 'Answered in your own words.',
  open: 'The letter has no answer to this.',
  unsure: 'You have reworded this. Check that the letter answers it.',
};

export const isTicked = ({ state }: Tick) => state === 'answered' || state === 'typed';

function Item({ tick, papers }: { tick: Tick; papers: Enclosure[] }) {
  const { point, state, needs } = tick;
  const Box = isTicked(tick) ? SquareCheckBig : Square;
  const sources = state === 'answered' ? papers.filter(({ id }) => point.enclosureIds.includes(id)) : [];
  return (
    <li className={`row top ${isTicked(tick) ? 'good' : 'warn'}`}>
      <Box className="toned" />
      <div className="stack tight grow">
        <p>
          {point.number}. {point.payerSays}
        </p>
        {needs.map(({ what, from }) => (
          <p key={what} className="muted">
            <strong>From {SUPPLIERS[from].name}:</strong> {what}
          </p>
        ))}
        {needs.length > 0 && point.needs.length === 0 && (
          <p>The papers now answer this. Type over the gap, or draft it afresh.</p>
        )}
        {needs.length === 0 && (
          <p className="muted">{sources.length > 0 ? `Answered: ${sources.map(listedAs).join('; ')}.` : SAYS[state]}</p>
        )}
      </div>
    </li>
  );
}

/** A query's questions in the payer's own words. Each is ticked when the letter answers it. */
export const TickList = ({ ticks, papers }: { ticks: Tick[]; papers: Enclosure[] }) => (
  <section className="stack tight" aria-label="What the payer asks">
    <h3>
      What the payer asks: {ticks.filter(isTicked).length} of {ticks.length} answered
    </h3>
    <ol className="list ticks">
      {ticks.map((tick) => (
        <Item key={`${tick.point.number} ${tick.point.payerSays}`} {...{ tick, papers }} />
      ))}
    </ol>
  </section>
);
