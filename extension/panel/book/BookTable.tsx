import { type BookLine, COLUMNS, type Column as ColumnId, showCell } from '@shared/claims/book/book-line';
import { ArrowDown, ArrowUp, Square, SquareCheck, SquareMinus } from 'lucide-react';
import { Cell, Checkbox, Column, Row, Table, TableBody, TableHeader } from 'react-aria-components';
import { useGo } from '../desk/navigation';
import type { Narrowed } from './book-choices';

interface Props {
  lines: BookLine[];
  columns: ColumnId[];
  filter: Narrowed;
  ticked: string[];
  onTick(caseIds: string[]): void;
  onSort(order: Narrowed): void;
}

const Tick = () => (
  <Checkbox slot="selection">
    {({ isSelected, isIndeterminate }) =>
      isIndeterminate ? <SquareMinus /> : isSelected ? <SquareCheck /> : <Square />
    }
  </Checkbox>
);

const classOf = (column: ColumnId) => (['rupees', 'number'].includes(`${COLUMNS[column].form}`) ? 'sum' : '');

/** A zero is left out, so that the sums that matter stand out. A balance that is not known says so. */
function cellText(line: BookLine, column: ColumnId): string {
  if (column === 'owed' && line.owed === null) return 'Not known';
  return line[column] === 0 && column !== 'age' && column !== 'approved' ? '' : showCell(line, column);
}

/** Arrows move, Space ticks a row and Enter opens its case. */
export function BookTable({ lines, columns, filter: { sort = 'age', descending }, ticked, onTick, onSort }: Props) {
  const go = useGo();
  return (
    <div className="book-table">
      <Table
        key={columns.join()}
        aria-label="Claims"
        selectionMode="multiple"
        selectedKeys={ticked}
        onSelectionChange={(keys) => onTick(keys === 'all' ? lines.map(({ caseId }) => caseId) : [...keys].map(String))}
        sortDescriptor={{ column: sort, direction: descending ? 'descending' : 'ascending' }}
        onSortChange={({ column, direction }) =>
          onSort({ sort: column as Narrowed['sort'], descending: direction === 'descending' })
        }
        onRowAction={(caseId) => go({ caseId: String(caseId) })}
      >
        <TableHeader>
          <Column className="tick">
            <span className="unseen">Chosen</span>
            <Tick />
          </Column>
          {columns.map((id, at) => (
            <Column key={id} id={id} isRowHeader={at === 0} allowsSorting={id !== 'utr'} className={classOf(id)}>
              {COLUMNS[id].name}
              {id === sort && (descending ? <ArrowDown /> : <ArrowUp />)}
            </Column>
          ))}
        </TableHeader>
        <TableBody>
          {lines.map((line) => (
            <Row key={line.caseId} id={line.caseId}>
              <Cell className="tick">
                <Tick />
              </Cell>
              {columns.map((id) => (
                <Cell key={id} className={classOf(id)}>
                  {cellText(line, id)}
                </Cell>
              ))}
            </Row>
          ))}
        </TableBody>
      </Table>
    </div>
  );
}
