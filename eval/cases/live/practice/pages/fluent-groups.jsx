import { DetailsList } from '@fluentui/react/lib/DetailsList';
import { createRoot } from 'react-dom/client';
import { app, claims, columns, shown } from './claims.js';
const rows = shown(claims(5));
const names = [...new Set(rows.map(({ insurer }) => insurer))];
const items = names.flatMap((name) => rows.filter(({ insurer }) => insurer === name));
const groups = names.map((name) => ({ key: name, name, startIndex: items.findIndex(({ insurer }) => insurer === name), count: items.filter(({ insurer }) => insurer === name).length }));
createRoot(app).render(<DetailsList items={items} groups={groups} columns={columns((key, name) => ({ key, name, fieldName: key, minWidth: 90 })).filter(({ key }) => key !== 'insurer')} />);
