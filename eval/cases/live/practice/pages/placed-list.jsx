import { app, claims, columns, shown } from './claims.js';
const shuffled = (parts) => parts.map((part, at) => [(at * 37) % 101, part]).sort(([a], [b]) => a - b).map(([, part]) => part).join('');
const put = (words, left, top) => `<div style="position:absolute;left:${left}px;top:${top}px;white-space:nowrap">${words}</div>`;
app.style.cssText = 'position:relative;height:400px';
const cells = shown(claims(5)).flatMap((claim, row) => columns((key, _, at) => put(claim[key], at * 125, 30 + row * 26)));
app.innerHTML = shuffled([...cells, ...columns((_, title, at) => put(title, at * 125, 0))]);
