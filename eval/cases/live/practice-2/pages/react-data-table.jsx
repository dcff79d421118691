import DataTable from 'react-data-table-component/dist/index.es.js';
import { createRoot } from 'react-dom/client';
import { app, claims, columns, shown } from './claims.js';
const two = (top, bottom) => (row) => <div><div>{row[top]}</div><small>{row[bottom]}</small></div>;
const heads = [['Claim / Patient', two('no', 'patient')], ['Cover', two('insurer', 'type')], ['Treatment', (row) => row.diagnosis], ['Stay', (row) => `${row.admitted} → ${row.discharged}`], ['Billed / Passed', two('claimed', 'approved')], ['Where it stands', two('status', 'remarks')]];
createRoot(app).render(<DataTable pagination selectableRows data={shown(claims(30))} columns={heads.map(([name, cell]) => ({ name, cell }))} />);
