import { defineCustomElements } from '@revolist/revogrid/loader';
import { app, claims, columns, shown } from './claims.js';
defineCustomElements();
const grid = Object.assign(document.createElement('revo-grid'), { rowHeaders: true, readonly: true, source: shown(claims(50)), columns: columns((prop, name, at) => ({ prop, name, size: 108, pin: at ? undefined : 'colPinStart' })) });
grid.style.height = '400px';
app.append(grid);
