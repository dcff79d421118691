import { Cell, Column, Table2 } from '@blueprintjs/table';
import { createRoot } from 'react-dom/client';
import { app, claims, columns, shown } from './claims.js';
const rows = shown(claims(6));
app.style.height = '300px';
createRoot(app).render(<Table2 numRows={6} numFrozenColumns={1} defaultColumnWidth={112}>{columns((key, name) => <Column key={key} name={name} cellRenderer={(at) => <Cell>{rows[at][key]}</Cell>} />)}</Table2>);
