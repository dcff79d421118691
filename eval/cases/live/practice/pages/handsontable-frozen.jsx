import Handsontable from 'handsontable';
import { app, claims, columns, shown } from './claims.js';
new Handsontable(app, {
  data: shown(claims(6)), columns: columns((data) => ({ data })), rowHeaders: true, fixedColumnsStart: 2, readOnly: true, height: 400, colWidths: 108, dropdownMenu: true,
  nestedHeaders: [[{ label: 'Case', colspan: 4 }, { label: 'Dates', colspan: 2 }, { label: 'Amounts', colspan: 2 }, { label: 'Outcome', colspan: 2 }], columns((_, title) => title)],
  licenseKey: 'non-commercial-and-evaluation',
});
