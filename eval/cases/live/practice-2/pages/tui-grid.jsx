import Grid from 'tui-grid';
import { app, claims, columns, shown } from './claims.js';
new Grid({ el: app, data: shown(claims(6)), rowHeaders: ['rowNum'], columnOptions: { frozenCount: 1 }, usageStatistics: false, columns: columns((name, header) => ({ name, header, width: 110 })), header: { height: 80, complexColumns: [{ header: 'Stay', name: 'stay', childNames: ['admitted', 'discharged'] }] } });
