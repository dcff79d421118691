import canvasDatagrid from 'canvas-datagrid';
import { app, claims, shown } from './claims.js';
canvasDatagrid({ parentNode: app, data: shown(claims(8)) });
