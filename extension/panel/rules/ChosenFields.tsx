import { idsOf } from '@shared/vocabulary/catalogue';
import { type Bound, MEASURES, type Measure } from '@shared/vocabulary/measures';
import { X } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../parts/Button';
import { SelectField, TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';

const UNITS: Record<Measure, string> = {
  conservative_trial_days: 'days',
  platelet_count: 'per µL',
  stay_hours: 'hours',
  intimation_delay_hours: 'hours',
};

/** A short list built from a long catalogue: the chosen entries, each removable, and a menu to add one. */
export function Chosen<Id extends string>(props: {
  label: string;
  name: string;
  catalogue: Record<Id, { name: string }>;
  start?: Id[];
  children?(id: Id): React.ReactNode;
}) {
  const { label, name, catalogue, start = [], children } = props;
  const [chosen, setChosen] = useState(start);
  const rest = Object.fromEntries(idsOf(catalogue).flatMap((id) => (chosen.includes(id) ? [] : [[id, catalogue[id]]])));
  return (
    <div className="stack tight">
      <SelectField
        label={label}
        options={rest}
        blank="Add…"
        value=""
        onChange={(event) => setChosen([...chosen, event.target.value as Id])}
      />
      {chosen.map((id) => (
        <div key={id} className="stack tight">
          <div className="row">
            <input type="hidden" name={name} value={id} />
            <strong className="grow">{catalogue[id].name}</strong>
            <Button
              look="quiet"
              icon={X}
              aria-label={`Remove ${catalogue[id].name}`}
              onClick={() => setChosen(chosen.filter((other) => other !== id))}
            />
          </div>
          {children?.(id)}
        </div>
      ))}
    </div>
  );
}

export const MeasuresField = ({ label, name, start }: { label: string; name: string; start: Bound[] }) => (
  <Chosen label={label} name={name} catalogue={MEASURES} start={start.map(({ measure }) => measure)}>
    {(measure) => {
      const bound = start.find((given) => given.measure === measure);
      return (
        <div className="row">
          <TextField
            label={`At least (${UNITS[measure]})`}
            name={`${name}.${measure}.atLeast`}
            type="number"
            min={0}
            defaultValue={bound?.atLeast}
          />
          <TextField
            label={`At most (${UNITS[measure]})`}
            name={`${name}.${measure}.atMost`}
            type="number"
            min={0}
            defaultValue={bound?.atMost}
          />
        </div>
      );
    }}
  </Chosen>
);

export function measuresOf({ list, optional }: Answers, field: string): Bound[] {
  const limit = (name: string) => (optional(name) === null ? undefined : Number(optional(name)));
  return list<Measure>(field).map((measure) => ({
    measure,
    atLeast: limit(`${field}.${measure}.atLeast`),
    atMost: limit(`${field}.${measure}.atMost`),
  }));
}
