import './book.css';
import { type BookLine, COLUMNS, type Column, ROWS_A_SCREEN } from '@shared/claims/book/book-line';
import { MAX_PAGE_SIZE } from '@shared/claims/work/work-item';
import { TABLE_FORMATS } from '@shared/reading/registers/table';
import { counted } from '@shared/text/counted';
import { dayOf } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { Columns3, ListChecks, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TabName } from '../desk/navigation';
import { ask, useAction, useAsk } from '../desk/service';
import { useSettled } from '../desk/use-settled';
import { Button } from '../parts/Button';
import { Empty } from '../parts/Empty';
import { ExportButtons } from '../parts/ExportButtons';
import { Choices } from '../parts/Field';
import { Loaded } from '../parts/Loaded';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { Pages } from '../work/Pages';
import { BookFilters, isNarrowed } from './BookFilters';
import { BookTable } from './BookTable';
import { type Narrowed, useColumns, useFilter } from './book-choices';
import { ChosenActions } from './ChosenActions';

interface Props {
  view: TabName;
  /** What makes it this view, and cannot be changed. */
  fixed?: Narrowed;
  start?: Narrowed;
  columns: Column[];
  /** A line above the filters that explains the view. */
  says?: string;
  /** What to say when it has no rows at all. */
  nothing: ReactNode;
}

const ColumnChooser = ({ columns, onChoose }: { columns: Column[]; onChoose(columns: Column[]): unknown }) => (
  <SheetButton look="quiet" icon={Columns3} label="Columns">
    {(close) => (
      <FormSheet
        title="Columns"
        action="Show these"
        onClose={close}
        onSubmit={({ list }) => {
          if (list('columns').length === 0) throw new Error('Tick at least one column.');
          return onChoose(list<Column>('columns'));
        }}
      >
        <Choices label="Show" name="columns" type="checkbox" options={COLUMNS} chosen={columns} />
      </FormSheet>
    )}
  </SheetButton>
);

/** The desk's claims as one table. */
export function Book({ view, fixed = {}, start = {}, says, nothing, columns: usual }: Props) {
  const [narrowed, narrow] = useFilter(view, start);
  const [columns, chooseColumns] = useColumns(view, usual);
  // Whole lines, so that a batch can be gathered over several searches and pages.
  const [ticked, setTicked] = useState<BookLine[]>([]);
  const filter = { ...narrowed, ...fixed, search: useSettled(narrowed.search?.trim() ?? '') };
  const query = useAsk('book', filter, ['cases', 'history', 'people']);
  const change = (part: Narrowed) => narrow({ ...narrowed, offset: 0, ...part });
  const tickAll = useAction(async () =>
    setTicked((await ask('book', { ...filter, offset: 0, limit: MAX_PAGE_SIZE })).lines),
  );
  return (
    <div className="stack tight book">
      {says && <p className="muted">{says}</p>}
      <BookFilters filter={narrowed} offersMoney={!fixed.money} staff={query.data?.staff} onChange={change} />
      <Loaded query={query}>
        {({ lines, total, owedPaise, disputedPaise, refusedPaise, hasMore, staff }) => {
          if (total === 0 && !isNarrowed(narrowed))
            return (
              <Empty icon={ListChecks} title="No claim here">
                {nothing}
              </Empty>
            );
          if (total === 0)
            return (
              <Empty icon={SearchX} title="No claim fits">
                <Button onClick={() => narrow(start)}>Clear the filters</Button>
              </Empty>
            );
          const isShown = (line: BookLine) => lines.some(({ caseId }) => caseId === line.caseId);
          const elsewhere = ticked.filter((line) => !isShown(line));
          const among = (caseIds: string[]) => lines.filter(({ caseId }) => caseIds.includes(caseId));
          const here = among(ticked.map(({ caseId }) => caseId));
          const chosen = [...elsewhere, ...here];
          const offersAll = here.length === lines.length && chosen.length < total && total <= MAX_PAGE_SIZE;
          return (
            <>
              <div className="row wrap book-bar">
                {chosen.length > 0 ? (
                  <>
                    <strong role="status">
                      {chosen.length} chosen{elsewhere.length > 0 && `, ${elsewhere.length} not on this page`}
                    </strong>
                    {offersAll && (
                      <Button look="quiet" {...tickAll}>
                        Choose all {total}
                      </Button>
                    )}
                    <Button look="quiet" onClick={() => setTicked([])}>
                      Untick all
                    </Button>
                    <ChosenActions lines={chosen} staff={staff} onDone={() => setTicked([])} />
                  </>
                ) : hasMore ? (
                  <p role="status">
                    Over {counted(total - 1, 'claim')} fit. Type more of the search to see their sums.
                  </p>
                ) : (
                  <p role="status">
                    <strong>{counted(total, 'claim')}</strong> · {formatRupees(owedPaise)} owed
                    {disputedPaise > 0 && ` · ${formatRupees(disputedPaise)} under appeal`}
                    {refusedPaise > 0 && ` · ${formatRupees(refusedPaise)} refused, to appeal`}
                  </p>
                )}
                <span className="grow" />
                <Pages
                  total={total}
                  size={filter.limit ?? ROWS_A_SCREEN}
                  offset={filter.offset ?? 0}
                  onTurn={(offset) => change({ offset })}
                />
                {chosen.length === 0 && (
                  <>
                    <ColumnChooser columns={columns} onChoose={chooseColumns} />
                    <ExportButtons
                      name={`claimshield-${view}-${dayOf(new Date())}`}
                      formats={TABLE_FORMATS}
                      fetchFile={(format) => ask('exportBook', { ...filter, columns, format })}
                    />
                  </>
                )}
              </div>
              <BookTable
                {...{ lines, columns, filter }}
                ticked={here.map(({ caseId }) => caseId)}
                onTick={(caseIds) => setTicked([...elsewhere, ...among(caseIds)])}
                onSort={change}
              />
            </>
          );
        }}
      </Loaded>
    </div>
  );
}
