import { TabulatorFull } from 'tabulator-tables';
import { app, claims, columns, shown } from './claims.js';
const heads = columns((field, title) => ({ field, title, headerFilter: true, frozen: field === 'no', topCalc: field === 'claimed' ? 'sum' : undefined }));
new TabulatorFull(app, { data: claims(7), groupBy: 'status', columnCalcs: 'both', layout: 'fitColumns', columns: heads.filter(({ field }) => field !== 'status') });
