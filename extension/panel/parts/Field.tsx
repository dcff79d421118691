import type { Catalogue } from '@shared/vocabulary/catalogue';
import { type ComponentProps, type ReactNode, useId } from 'react';

interface Labelled {
  label: string;
  hint?: string;
}

type Control = { id: string; 'aria-describedby'?: string };

function Field({ label, hint, children }: Labelled & { children: (control: Control) => ReactNode }) {
  const id = useId();
  return (
    <div className="field stack tight">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && (
        <p className="muted" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

export const TextField = ({ label, hint, ...input }: Labelled & ComponentProps<'input'>) => (
  <Field label={label} hint={hint}>
    {(control) => <input autoComplete="off" {...control} {...input} />}
  </Field>
);

export const TextArea = ({ label, hint, ...area }: Labelled & ComponentProps<'textarea'>) => (
  <Field label={label} hint={hint}>
    {(control) => <textarea rows={3} {...control} {...area} />}
  </Field>
);

interface SelectProps extends Labelled, ComponentProps<'select'> {
  options: Catalogue;
  /** The name of the empty choice, where there may be one. */
  blank?: string;
}

export const SelectField = ({ label, hint, options, blank, ...select }: SelectProps) => (
  <Field label={label} hint={hint}>
    {(control) => (
      <select {...control} {...select}>
        {blank !== undefined && <option value="">{blank}</option>}
        {Object.entries(options).map(([id, { name }]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    )}
  </Field>
);

interface TickProps {
  checked: boolean;
  onTick(isTicked: boolean): void;
  children: ReactNode;
}

/** A tick box whose state is its owner's, where `Choices` leaves that to a form. */
export const TickBox = ({ checked, onTick, children }: TickProps) => (
  <label className="choice row top">
    <input type="checkbox" checked={checked} onChange={({ target }) => onTick(target.checked)} />
    <span className="stack tight grow">{children}</span>
  </label>
);

interface ChoicesProps {
  label: string;
  name: string;
  type: 'checkbox' | 'radio';
  options: Catalogue;
  chosen?: string[];
}

export const Choices = ({ label, name, type, options, chosen = [] }: ChoicesProps) => (
  <fieldset className="field">
    <legend>{label}</legend>
    {Object.entries(options).map(([id, option]) => (
      <label key={id} className="choice row">
        <input type={type} name={name} value={id} defaultChecked={chosen.includes(id)} required={type === 'radio'} />
        {option.name}
      </label>
    ))}
  </fieldset>
);
