import { SlickGrid } from 'slickgrid';
import { app, claims, columns, shown } from './claims.js';
app.style.height = '400px';
new SlickGrid(app, shown(claims(80)), columns((id, name) => ({ id, field: id, name, width: 112, sortable: true })), { frozenColumn: 0, enableColumnReorder: false });
