import { Cell, Column, Table } from 'fixed-data-table-2';
import { createRoot } from 'react-dom/client';
import { app, claims, columns, shown } from './claims.js';
const rows = shown(claims(70));
createRoot(app).render(<Table rowHeight={40} rowsCount={70} width={1130} height={400} headerHeight={40}>{columns((key, title, at) => <Column key={key} fixed={at === 0} width={112} header={<Cell>{title}</Cell>} cell={({ rowIndex }) => <Cell>{rows[rowIndex][key]}</Cell>} />)}</Table>);
