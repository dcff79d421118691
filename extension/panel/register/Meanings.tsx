import type { RegisterPreview } from '@shared/api/registers';
import { BLANK, COLUMNS, isStatus, MEANINGS, REPEATABLE, type Taught } from '@shared/reading/registers/meanings';
import { counted } from '@shared/text/counted';
import { Fragment } from 'react';
import { send, useAction } from '../desk/service';
import { useHasRole } from '../desk/session';
import { Button } from '../parts/Button';
import { SelectField } from '../parts/Field';
import type { Import } from './use-import';

const EXAMPLE_LENGTH = 60;
const SOURCES = { ...COLUMNS, header: { name: 'Header' }, detail: { name: 'Header' }, verdict: { name: 'Verdict' } };

/** Choosing a meaning for one column takes it from the column that had it. */
export function Columns({ columns, work }: Pick<RegisterPreview, 'columns'> & { work: Import }) {
  const map = (header: string, meaning: string) => {
    const rivals = columns.filter(
      ({ column, ...other }) =>
        column === meaning && other.header !== header && !REPEATABLE.some((one) => one === column),
    );
    const freed = rivals.map((rival): Taught => ({ kind: work.header, word: rival.header, meaning: 'ignore' }));
    work.teach(...freed, { kind: work.header, word: header, meaning });
  };
  return columns.map(({ header, column, example }) => (
    <SelectField
      key={header}
      label={header}
      hint={example && `For example: ${example.slice(0, EXAMPLE_LENGTH)}`}
      options={MEANINGS[work.header]}
      value={work.taughtAs(work.header, header) ?? column}
      onChange={({ target }) => map(header, target.value)}
    />
  ));
}

function AddPayer({ name, work }: { name: string; work: Import }) {
  const adding = useAction(async () => {
    const { id } = await send('savePayer', { name });
    work.teach({ kind: 'payer', word: name, meaning: id });
  });
  if (!useHasRole('supervisor')) return <p className="muted">If it is a payer of its own, a supervisor can add it.</p>;
  return <Button {...adding}>Add “{name}” as a payer</Button>;
}

export const Words = ({ words, work }: Pick<RegisterPreview, 'words'> & { work: Import }) =>
  words.map(({ kind, word, meaning, needed, rows }) => {
    const value = work.taughtAs(kind, word) ?? meaning ?? '';
    const unknown = needed ? 'Choose…' : `Not known: ${kind === 'diagnosisGroup' ? 'counts as other' : 'left out'}`;
    // Some words have no one meaning: "Paid" goes by each row's amounts, and one phrase may name two documents.
    const varies = value !== '' && !Object.hasOwn(MEANINGS[kind], value);
    return (
      <Fragment key={kind + word}>
        <SelectField
          label={word === BLANK ? 'An empty cell' : `“${word}”`}
          hint={`${SOURCES[kind].name}, in ${counted(rows, 'row')}`}
          options={MEANINGS[kind]}
          blank={
            varies ? (isStatus(kind) ? "By each row's amounts" : 'As each row shows') : value ? undefined : unknown
          }
          value={varies ? '' : value}
          onChange={({ target }) => work.teach({ kind, word, meaning: target.value })}
        />
        {kind === 'payer' && !value && word !== BLANK && <AddPayer name={word} work={work} />}
      </Fragment>
    );
  });
