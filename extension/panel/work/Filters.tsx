import { LEAVERS, MAX_SEARCH_LENGTH, NOBODY, type WorkFilter, type Worklist } from '@shared/claims/work/work-item';
import { useSession } from '../desk/session';
import { SelectField } from '../parts/Field';
import { staffOptions } from './HandlingSheet';

export type Chosen = Partial<WorkFilter>;

const SHOWS = [
  { show: 'open', name: 'Open' },
  { show: 'due', name: 'Due now' },
  { show: 'payer_late', name: 'Payer late' },
] as const;

export const isNarrowed = ({ show = 'open', search, owner }: Chosen) => Boolean(show !== 'open' || search || owner);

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
        value={chosen.owner ?? ''}
        onChange={({ target }) => onChange({ owner: target.value || undefined })}
      />
    </section>
  );
}
