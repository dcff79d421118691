import { WORK_STATES } from '@shared/claims/work/standing';
import { LEAVERS, MAX_SEARCH_LENGTH, NOBODY, type WorkFilter, type Worklist } from '@shared/claims/work/work-item';
import { PAYERS } from '@shared/vocabulary/payers';
import { useSession } from '../desk/session';
import { Fold } from '../parts/Card';
import { SelectField } from '../parts/Field';
import { staffOptions } from './HandlingSheet';

export type Chosen = Partial<WorkFilter>;

const SHOWS = [
  { show: 'open', name: 'Open' },
  { show: 'due', name: 'Due now' },
  { show: 'payer_late', name: 'Payer late' },
] as const;

const ORDERS = { rupees: { name: 'Most rupees' } };
const CLOSED = { closed: { name: 'Closed cases' } };

export const isNarrowed = ({ show = 'open', search, owner, payer, state }: Chosen) =>
  Boolean(show !== 'open' || search || owner || payer || state);

export const ownerOptions = (personId: string, staff: Worklist['staff'] = []) => ({
  [personId]: { name: 'Mine' },
  [NOBODY]: { name: 'No owner' },
  ...staffOptions(staff.filter(({ id }) => id !== personId)),
  [LEAVERS]: { name: 'Someone who has left' },
});

interface Props {
  chosen: Chosen;
  list?: Worklist;
  onChange(change: Chosen): void;
}

export function Filters({ chosen, list, onChange }: Props) {
  const { person } = useSession();
  const choosing = (field: 'owner' | 'payer' | 'state' | 'order' | 'show') => ({
    value: chosen[field] ?? '',
    onChange: ({ target }: { target: { value: string } }) => onChange({ [field]: target.value || undefined }),
  });
  const inUse = [chosen.payer, chosen.state, chosen.show === 'closed'].filter(Boolean).length;
  return (
    <section className="stack" aria-label="Filters">
      <div className="work-tiles">
        {SHOWS.map(({ show, name }) => (
          <button
            key={show}
            type="button"
            className="card"
            aria-pressed={show === (chosen.show ?? 'open')}
            onClick={() => onChange({ show })}
          >
            <span className="figure">{list?.counts[show].toLocaleString('en-IN') ?? '–'}</span> {name}
          </button>
        ))}
      </div>
      <input
        type="search"
        aria-label="Search"
        placeholder="Patient, claim or IP number, UTR, note"
        maxLength={MAX_SEARCH_LENGTH}
        value={chosen.search ?? ''}
        onChange={({ target }) => onChange({ search: target.value })}
      />
      <SelectField
        label="Whose"
        blank="Anyone's"
        options={ownerOptions(person.id, list?.staff)}
        {...choosing('owner')}
      />
      <Fold title={inUse > 0 ? `Filters (${inUse} on)` : 'Filters'} startOpen={inUse > 0}>
        <div className="two-up">
          <SelectField label="Insurer" blank="Any" options={PAYERS} {...choosing('payer')} />
          <SelectField label="State" blank="Any" options={WORK_STATES} {...choosing('state')} />
          <SelectField label="First" blank="Next deadline" options={ORDERS} {...choosing('order')} />
          <SelectField label="Among" blank="Open cases" options={CLOSED} {...choosing('show')} />
        </div>
      </Fold>
    </section>
  );
}
