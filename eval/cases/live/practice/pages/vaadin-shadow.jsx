import '@vaadin/grid';
import '@vaadin/grid/vaadin-grid-sort-column.js';
import { app, claims, columns, shown } from './claims.js';
app.innerHTML = `<vaadin-grid>${columns((key, title, at) => `<vaadin-grid-sort-column path="${key}" header="${title}" ${at ? '' : 'frozen'}></vaadin-grid-sort-column>`).join('')}</vaadin-grid>`;
app.firstChild.items = shown(claims(6));
