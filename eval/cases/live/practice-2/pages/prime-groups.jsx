import { Column } from 'primereact/column';
import { DataTable } from 'primereact/datatable';
import { createRoot } from 'react-dom/client';
import { app, claims, columns, shown } from './claims.js';
const all = shown(claims(7));
const rows = [...new Set(all.map(({ insurer }) => insurer))].flatMap((name) => all.filter(({ insurer }) => insurer === name));
const footer = ({ insurer }) => <td colSpan={9}>Total for {insurer}: ₹1,00,000</td>;
createRoot(app).render(<DataTable value={rows} filterDisplay="row" rowGroupMode="subheader" groupRowsBy="insurer" rowGroupHeaderTemplate={({ insurer }) => <b>{insurer}</b>} rowGroupFooterTemplate={footer}>{columns((field, header) => <Column key={field} field={field} header={header} sortable filter showFilterMenu={false} />)}</DataTable>);
