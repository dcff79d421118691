import { type Need, SUPPLIERS } from '@shared/appeals/letter/draft';
import type { Tick } from '@shared/appeals/tick-list';
import type { Claim } from '@shared/claims/claim';
import { formatDay } from '@shared/text/dates';
import { capitalised } from '@shared/text/sentences';
import { idsOf } from '@shared/vocabulary/catalogue';
import { Printer } from 'lucide-react';
import { useSession } from '../desk/session';
import { SlipHeading } from '../papers/SlipHeading';
import { PrintSheet } from '../parts/PrintSheet';
import { SheetButton } from '../parts/Sheet';

interface Props {
  claim: Claim;
  ticks: Tick[];
}

function Slip({ claim, ticks, supplier }: Props & { supplier: Need['from'] }) {
  const { person, desk } = useSession();
  return (
    <article className="printed spaced">
      <SlipHeading claim={claim} />
      <p>
        <strong>To {SUPPLIERS[supplier].name}.</strong> Please give these to the insurance desk
        {claim.replyBy && `, which must answer the insurer by ${formatDay(claim.replyBy)}`}.
      </p>
      {ticks.map(({ point, needs }) =>
        needs
          .filter(({ from }) => from === supplier)
          .map(({ what }) => (
            <div key={`${point.number} ${what}`} className="asked">
              <p>
                <strong>{capitalised(what)}</strong>
              </p>
              {point.payerSays && <p>{`The insurer's point ${point.number}: “${point.payerSays}”`}</p>}
            </div>
          )),
      )}
      <p>
        Asked by {person.name}, {desk.name}
      </p>
    </article>
  );
}

/** A slip for each person who can fill a gap, with only what is asked of them. */
export const NeedSlips = ({ claim, ticks }: Props) =>
  idsOf(SUPPLIERS)
    .filter((id) => id !== 'desk' && ticks.some(({ needs }) => needs.some(({ from }) => from === id)))
    .map((supplier) => (
      <div key={supplier}>
        <SheetButton icon={Printer} label={`Slip for ${SUPPLIERS[supplier].name}`}>
          {(close) => (
            <PrintSheet title={`Slip for ${SUPPLIERS[supplier].name}`} onClose={close}>
              <Slip {...{ claim, ticks, supplier }} />
            </PrintSheet>
          )}
        </SheetButton>
      </div>
    ));
