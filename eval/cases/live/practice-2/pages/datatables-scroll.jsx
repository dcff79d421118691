import DataTable from 'datatables.net-dt';
import { app, claims, columns, shown } from './claims.js';
app.innerHTML = '<table></table>';
new DataTable(app.firstChild, { data: shown(claims(25)), columns: columns((data, title) => ({ data, title })), scrollY: 200 });
