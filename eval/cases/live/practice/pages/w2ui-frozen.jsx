import { w2grid } from 'w2ui/w2ui-2.0.es6.js';
import { app, claims, columns, shown } from './claims.js';
app.style.height = '420px';
new w2grid({ name: 'claims', box: app, show: { lineNumbers: true, toolbar: true, footer: true }, columns: columns((field, text, at) => ({ field, text, size: '112px', frozen: at < 1 })), records: shown(claims(6, '')).map((row) => ({ ...row, recid: row.id + 1 })) });
