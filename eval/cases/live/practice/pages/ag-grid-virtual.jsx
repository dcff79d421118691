import { AllCommunityModule, createGrid, ModuleRegistry } from 'ag-grid-community';
import { app, claims, columns, shown } from './claims.js';
ModuleRegistry.registerModules([AllCommunityModule]);
app.style.height = '520px';
createGrid(app, { columnDefs: columns((field, headerName) => ({ field, headerName, flex: 1 })), rowData: shown(claims(60)) });
