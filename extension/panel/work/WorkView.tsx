import { PAGE_SIZE } from '@shared/claims/work/work-item';
import { formatRupees } from '@shared/text/rupees';
import { AlarmClock, IndianRupee, ListChecks, ReceiptIndianRupee, SearchX, Table } from 'lucide-react';
import { useState } from 'react';
import { openFullTab } from '../desk/navigation';
import { useSession } from '../desk/session';
import { useSettled } from '../desk/use-settled';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Empty } from '../parts/Empty';
import { Loaded } from '../parts/Loaded';
import { Moment } from '../parts/Moment';
import { SheetButton } from '../parts/Sheet';
import { ClockSettings } from './ClockSettings';
import { type Chosen, Filters, isNarrowed } from './Filters';
import { HandOver } from './HandOver';
import { Pages } from './Pages';
import { useWorklist } from './use-worklist';
import { WorkList } from './WorkList';

/** Each person's filters, so that the list is as they left it when they come back from a case. */
const lastChosen = new Map<string, Chosen>();

export function WorkView() {
  const { person } = useSession();
  const [chosen, setChosen] = useState(lastChosen.get(person.id) ?? {});
  function choose(next: Chosen) {
    lastChosen.set(person.id, next);
    setChosen(next);
  }
  const search = useSettled(chosen.search?.trim() ?? '');
  const { show = 'open', offset = 0 } = chosen;
  // Whoever searches for a patient wants the case even if it is closed.
  const { query, offlineCopy } = useWorklist({ ...chosen, search, show: search && show === 'open' ? 'all' : show });

  return (
    <>
      <div className="row wrap">
        <Button look="quiet" icon={Table} onClick={() => openFullTab('register')}>
          The whole register
        </Button>
        <Button look="quiet" icon={IndianRupee} onClick={() => openFullTab('owed')}>
          What is owed
        </Button>
        <Button look="quiet" icon={ReceiptIndianRupee} onClick={() => openFullTab('settlement')}>
          Post an advice
        </Button>
      </div>
      <HandOver />
      <Filters chosen={chosen} list={query.data} onChange={(change) => choose({ ...chosen, ...change, offset: 0 })} />
      {offlineCopy && (
        <p className="muted">
          This PC's copy of the {offlineCopy.list.items.length} most urgent open cases, from{' '}
          <Moment at={new Date(offlineCopy.at).toISOString()} />.
        </p>
      )}
      <Loaded query={query}>
        {(list) =>
          list.total === 0 ? (
            <Nothing onClear={isNarrowed(chosen) ? () => choose({}) : undefined} />
          ) : (
            <Card
              title={`${list.total.toLocaleString('en-IN')} ${list.total === 1 ? 'case' : 'cases'}`}
              aside={
                show === 'open' &&
                list.counts.atStakePaise > 0 && (
                  <span className="muted">{formatRupees(list.counts.atStakePaise)} unpaid</span>
                )
              }
            >
              <WorkList list={list} />
              <Pages
                total={list.total}
                size={PAGE_SIZE}
                offset={offset}
                onTurn={(next) => choose({ ...chosen, offset: next })}
              />
            </Card>
          )
        }
      </Loaded>
      <SheetButton look="quiet" icon={AlarmClock} label="The desk's clocks">
        {(close) => <ClockSettings onClose={close} />}
      </SheetButton>
    </>
  );
}

const Nothing = ({ onClear }: { onClear?(): void }) =>
  onClear ? (
    <Empty icon={SearchX} title="No case fits">
      <Button onClick={onClear}>Show all open cases</Button>
    </Empty>
  ) : (
    <Empty icon={ListChecks} title="Nothing is open">
      Open a claim, or a list of claims, on any portal. Its queries, denials and appeals gather here for the whole desk.
    </Empty>
  );
