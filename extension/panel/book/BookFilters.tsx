import { AGES } from '@shared/claims/book/ageing';
import { MONEY, NO_TPA } from '@shared/claims/book/book-line';
import { WORK_STATES } from '@shared/claims/work/standing';
import { MAX_SEARCH_LENGTH, type Worklist } from '@shared/claims/work/work-item';
import type { Catalogue } from '@shared/vocabulary/catalogue';
import { MESSAGE_STAGES } from '@shared/vocabulary/claim-terms';
import { PAYERS } from '@shared/vocabulary/payers';
import { TPAS } from '@shared/vocabulary/tpas';
import { useSession } from '../desk/session';
import { SelectField, TextField } from '../parts/Field';
import { ownerOptions } from '../work/Filters';
import type { Narrowed } from './book-choices';

const CHOICES = ['payer', 'tpa', 'stage', 'state', 'owner', 'age', 'money'] as const;

export const isNarrowed = (filter: Narrowed) => Boolean(filter.search) || CHOICES.some((name) => filter[name]);

interface Props {
  filter: Narrowed;
  offersMoney: boolean;
  staff?: Worklist['staff'];
  onChange(change: Narrowed): void;
}

export function BookFilters({ filter, offersMoney, staff, onChange }: Props) {
  const { person } = useSession();
  const choice = (name: (typeof CHOICES)[number], label: string, options: Catalogue) => (
    <SelectField
      {...{ label, options }}
      blank="Any"
      value={filter[name] ?? ''}
      onChange={({ target }) => onChange({ [name]: target.value || undefined })}
    />
  );
  return (
    <section className="book-filters" aria-label="Filters">
      <TextField
        type="search"
        label="Search"
        placeholder="Patient, any number, UTR or note"
        maxLength={MAX_SEARCH_LENGTH}
        value={filter.search ?? ''}
        onChange={({ target }) => onChange({ search: target.value })}
      />
      {choice('payer', 'Insurer', PAYERS)}
      {choice('tpa', 'TPA', { [NO_TPA]: { name: 'No TPA' }, ...TPAS })}
      {choice('stage', 'Stage', MESSAGE_STAGES)}
      {choice('state', 'State', WORK_STATES)}
      {choice('owner', 'Owner', ownerOptions(person.id, staff))}
      {choice('age', 'Age', AGES)}
      {offersMoney && choice('money', 'Money', MONEY)}
    </section>
  );
}
