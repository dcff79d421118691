import { Cell, Column, ColumnGroup, HeaderCell, Table } from 'rsuite-table';
import { createRoot } from 'react-dom/client';
import { app, claims, columns, shown } from './claims.js';
const all = columns((key, title, at) => <Column key={key} width={140} fixed={at === 0 || (at === 9 && 'right')}><HeaderCell>{title}</HeaderCell><Cell dataKey={key} /></Column>);
createRoot(app).render(<Table data={shown(claims(12))} height={380} headerHeight={80}>{all.slice(0, 6)}<ColumnGroup header="Rupees">{all.slice(6, 8)}</ColumnGroup>{all.slice(8)}</Table>);
