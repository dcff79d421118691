import { isDue } from '@shared/claims/work/filter-copy';
import type { Worklist } from '@shared/claims/work/work-item';
import { PAGE_SIZE } from '@shared/claims/work/work-item';
import { formatRupees } from '@shared/text/rupees';
import { AlarmClock, BedSingle, IndianRupee, ListChecks, ReceiptIndianRupee, SearchX, Table } from 'lucide-react';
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
import { Admit } from './Admit';
import { ClockSettings } from './ClockSettings';
import { type Chosen, Filters, isNarrowed } from './Filters';
import { HandOver } from './HandOver';
import { Pages } from './Pages';
import { useCopy } from './use-copy';
import { useWaiting, useWorklist } from './use-worklist';
import { WorkList } from './WorkList';

/** Each person's filters, so that the list is as they left it when they come back from a case. */
const lastChosen = new Map<string, Chosen>();

const SHORT_LIST = 25;

/** A long list opens on what is due: one's own, or else the desk's, which is what the tab's count promises. */
function openingFilter(copy: Worklist | undefined, owner: string): Chosen {
  if (!copy || copy.total <= SHORT_LIST) return {};
  const due = copy.items.filter((item) => isDue(item, Date.now()));
  const mayHaveOwn = due.length < copy.counts.due || due.some(({ ownerId }) => ownerId === owner);
  if (mayHaveOwn) return { show: 'due', owner };
  return due.length > 0 ? { show: 'due' } : {};
}

export function WorkView() {
  const { person } = useSession();
  const opening = openingFilter(useCopy()?.copy?.list, person.id);
  const [picked, setChosen] = useState(lastChosen.get(person.id));
  const chosen: Chosen = picked ?? opening;
  function choose(next: Chosen) {
    lastChosen.set(person.id, next);
    setChosen(next);
  }
  // A search is of the whole desk, unless the clerk has narrowed it.
  const narrow = (change: Chosen) => choose({ ...(picked ?? (change.search ? {} : chosen)), ...change, offset: 0 });
  const search = useSettled(chosen.search?.trim() ?? '');
  const { show = 'open', offset = 0 } = chosen;
  // Whoever searches for a patient wants the case even if it is closed.
  const { query, offlineCopy } = useWorklist({ ...chosen, search, show: search && show === 'open' ? 'all' : show });
  const waiting = useWaiting();
  const above = (!search && waiting?.items) || [];

  return (
    <>
      <div className="row wrap close">
        <SheetButton look="quiet" icon={BedSingle} label="New admission">
          {(close) => <Admit onClose={close} />}
        </SheetButton>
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
      {waiting && above.length > 0 && (
        <Card title="Patients waiting" aside={<span className="muted">{waiting.total}</span>}>
          <WorkList {...waiting} name="Waiting" />
        </Card>
      )}
      <Filters chosen={chosen} list={query.data} onChange={narrow} />
      {offlineCopy && (
        <p className="muted">
          This PC's copy of the {offlineCopy.list.items.length} most urgent open cases, from{' '}
          <Moment at={new Date(offlineCopy.at).toISOString()} />.
          {search && ' Paid and closed cases cannot be searched until the service is back.'}
        </p>
      )}
      <Loaded query={query}>
        {(list) => {
          const items = list.items.filter((item) => !above.some(({ caseId }) => caseId === item.caseId));
          const total = list.total - list.items.length + items.length;
          if (list.total === 0)
            return <Nothing isMine={!picked} onClear={isNarrowed(chosen) ? () => choose({}) : undefined} />;
          return (
            total > 0 && (
              <Card
                title={`${total.toLocaleString('en-IN')} ${total < list.total ? 'more ' : ''}${total === 1 ? 'case' : 'cases'}`}
                aside={
                  show === 'open' &&
                  total === list.total &&
                  list.counts.atStakePaise > 0 && (
                    <span className="muted">{formatRupees(list.counts.atStakePaise)} unpaid</span>
                  )
                }
              >
                <WorkList items={items} staff={list.staff} name="Cases" />
                <Pages
                  total={list.total}
                  size={PAGE_SIZE}
                  offset={offset}
                  onTurn={(next) => choose({ ...chosen, offset: next })}
                />
              </Card>
            )
          );
        }}
      </Loaded>
      <SheetButton look="quiet" icon={AlarmClock} label="The desk's clocks">
        {(close) => <ClockSettings onClose={close} />}
      </SheetButton>
    </>
  );
}

const Nothing = ({ isMine, onClear }: { isMine: boolean; onClear?(): void }) =>
  onClear ? (
    <Empty icon={isMine ? ListChecks : SearchX} title={isMine ? 'Nothing of yours is due' : 'No case fits'}>
      <Button onClick={onClear}>Show all open cases</Button>
    </Empty>
  ) : (
    <Empty icon={ListChecks} title="Nothing is open">
      Open a claim, or a list of claims, on any portal. Its queries, denials and appeals gather here for the whole desk.
    </Empty>
  );
