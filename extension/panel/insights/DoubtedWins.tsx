import type { DoubtedWin } from '@shared/api/insights';
import { counted, dotted } from '@shared/text/counted';
import { formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { useState } from 'react';
import { send, useAction, useRead } from '../desk/service';
import { Button } from '../parts/Button';
import { Fold } from '../parts/Card';
import { TickBox } from '../parts/Field';
import { Pill } from '../parts/Pill';
import { FormSheet, SheetButton } from '../parts/Sheet';

const SHOWN_AT_ONCE = 100;

const keyOf = ({ payer, claimNumber, decidedOn }: DoubtedWin) => `${payer} ${claimNumber} ${decidedOn}`;

/** Old wins with no appeal on record. They count here and in memory until a supervisor takes them out. */
export function DoubtedWins() {
  const all = useRead('doubtedWins', {}, ['history']).data ?? [];
  const [ticked, setTicked] = useState<string[]>([]);
  const shown = all.slice(0, SHOWN_AT_ONCE);
  const wins = shown.filter((win) => ticked.includes(keyOf(win)));
  const keep = useAction(() => send('settleDoubts', { wins, areReal: true }));
  if (all.length === 0) return null;
  return (
    <Fold card title="Wins with no appeal on record" aside={<Pill tone="warn">{all.length} to check</Pill>}>
      <p className="muted">
        An enhancement, an answered query or an ordinary payment was once counted as a win. These still count below.
      </p>
      <Button look="quiet" onClick={() => setTicked(shown.map(keyOf))}>
        Tick these {shown.length}
      </Button>
      <div className="stack long-choices">
        {shown.map((win) => (
          <TickBox
            key={keyOf(win)}
            checked={wins.includes(win)}
            onTick={(is) => setTicked(is ? [...ticked, keyOf(win)] : ticked.filter((key) => key !== keyOf(win)))}
          >
            <strong>{win.claimNumber}</strong>
            <span className="muted">
              {dotted(
                nameOfPayer(win.payer),
                formatDay(win.decidedOn),
                win.recoveredPaise && formatRupees(win.recoveredPaise),
              )}
            </span>
          </TickBox>
        ))}
      </div>
      <div className="row wrap">
        <Button disabled={wins.length === 0} {...keep}>
          Keep {counted(wins.length, 'win')}
        </Button>
        <SheetButton disabled={wins.length === 0} label={`No appeal: remove ${wins.length}`}>
          {(close) => (
            <FormSheet
              title={`Remove ${counted(wins.length, 'win')}?`}
              action="Remove for good"
              onClose={close}
              onSubmit={() => send('settleDoubts', { wins, areReal: false })}
            >
              <p>They leave the desk's history and its memory. This cannot be undone.</p>
            </FormSheet>
          )}
        </SheetButton>
      </div>
    </Fold>
  );
}
