import type { RegisterPreview } from '@shared/api/registers';
import { DATE_ORDERS, type DateOrder, isStatus } from '@shared/reading/registers/meanings';
import { counted, dotted } from '@shared/text/counted';
import { formatDay } from '@shared/text/dates';
import { formatRupees, toPaise } from '@shared/text/rupees';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { REASONS } from '@shared/vocabulary/reasons';
import { ResultPill } from '../memory/PastClaim';
import { Fold } from '../parts/Card';
import { SelectField } from '../parts/Field';
import { Notice } from '../parts/Notice';
import { Columns, Words } from './Meanings';
import { Remarks } from './Remarks';
import type { Import } from './use-import';

const sumOf = (rupees: number | null, what: string) => rupees !== null && `${formatRupees(toPaise(rupees))} ${what}`;

const FirstRows = ({ firstRows }: RegisterPreview) => (
  <ul className="list">
    {firstRows.map((row, at) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: a register may repeat a row, and the list is never reordered
      <li key={at} className="stack tight">
        <div className="row">
          <strong className="grow">{row.claimNumber}</strong>
          <ResultPill result={row.result} />
        </div>
        <p className="muted">
          {dotted(
            nameOfPayer(row.payer),
            REASONS[row.reason].name,
            formatDay(row.decidedOn),
            sumOf(row.claimedAmount, 'claimed'),
            sumOf(row.recoveredAmount, 'recovered'),
          )}
        </p>
      </li>
    ))}
  </ul>
);

function Verdict({ outcomes, bulletins, cases, faultCount }: RegisterPreview) {
  if (faultCount > 0) {
    return (
      <Notice tone="warn" role="status" title={`${counted(faultCount, 'thing')} to settle first`}>
        Answer what is asked below, or correct the file and drop it again. Nothing is imported until every row is clear.
      </Notice>
    );
  }
  const found = [
    outcomes > 0 && counted(outcomes, 'decided appeal'),
    cases > 0 && counted(cases, outcomes > 0 ? 'other claim' : 'claim'),
    bulletins > 0 && counted(bulletins, 'bulletin'),
  ]
    .filter(Boolean)
    .join(' and ');
  if (!found) return <Notice tone="plain">This file holds no claims.</Notice>;
  return <Notice tone="good" role="status" title={`${found} read`} />;
}

export function Preview({ preview, work }: { preview: RegisterPreview; work: Import }) {
  const { sheets, columns, words, faults, faultCount, skipped, skippedCount, notes } = preview;
  const { choices, choose, taughtAs } = work;
  const needs = (cure: string) => faults.some((fault) => fault.cure === cure);
  // A word stays among the questions once it is answered, so that nothing moves under the pointer.
  const asked = words.filter(({ kind, word, meaning, needed }) => needed && (!meaning || taughtAs(kind, word)));
  const plain = words.filter((word) => !asked.includes(word));
  const statuses = plain.filter(({ kind }) => isStatus(kind));
  const others = plain.filter(({ kind }) => !isStatus(kind));
  const unused = columns.filter(({ column }) => column === 'ignore').map(({ header }) => header);
  const unknown = others.filter(({ meaning }) => !meaning).length;
  return (
    <>
      <Verdict {...preview} />
      {sheets.length > 1 && (
        <SelectField
          label="Sheet"
          blank="Every sheet"
          options={Object.fromEntries(sheets.map((name) => [name, { name }]))}
          value={choices.sheet ?? ''}
          onChange={({ target }) => choose({ sheet: target.value || undefined })}
        />
      )}
      {notes.map((note) => (
        <p key={note} className="muted">
          {note}
        </p>
      ))}
      {unused.length > 0 && <p className="muted">Columns left out: {unused.join(', ')}.</p>}
      {(needs('dates') || choices.dates || notes.some((note) => note.startsWith('Dates'))) && (
        <SelectField
          label="Dates are written"
          blank={needs('dates') ? 'Choose…' : 'As the table shows'}
          options={DATE_ORDERS}
          value={choices.dates ?? ''}
          onChange={({ target }) => choose({ dates: (target.value as DateOrder) || undefined })}
        />
      )}
      {asked.length > 0 && (
        <section className="stack" aria-label="Your words">
          <h3>What do these words mean? You are asked only once.</h3>
          <Words words={asked.toSorted((a, b) => (a.kind + a.word).localeCompare(b.kind + b.word))} work={work} />
        </section>
      )}
      {faultCount > 0 && <Remarks title="To settle" remarks={faults} count={faultCount} startOpen />}
      {statuses.length > 0 && (
        <Fold title="Statuses, as read" startOpen>
          <Words words={statuses} work={work} />
        </Fold>
      )}
      {preview.outcomes > 0 && (
        <Fold title="First appeals, as read" startOpen={faultCount === 0}>
          <FirstRows {...preview} />
        </Fold>
      )}
      {columns.length > 0 && (
        <Fold
          title="Columns"
          startOpen={needs('column')}
          aside={
            <span className="muted">
              {columns.length - unused.length} of {columns.length} used
            </span>
          }
        >
          <Columns columns={columns} work={work} />
        </Fold>
      )}
      {others.length > 0 && (
        <Fold title="Other words, as read" aside={unknown > 0 && <span className="muted">{unknown} not known</span>}>
          <Words words={others} work={work} />
        </Fold>
      )}
      {skippedCount > 0 && <Remarks title="Rows left out" remarks={skipped} count={skippedCount} />}
    </>
  );
}
