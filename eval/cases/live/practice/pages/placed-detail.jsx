import { app, claims, columns, shown } from './claims.js';
const shuffled = (parts) => parts.map((part, at) => [(at * 37) % 101, part]).sort(([a], [b]) => a - b).map(([, part]) => part).join('');
const put = (words, left, top) => `<div style="position:absolute;left:${left}px;top:${top}px;white-space:nowrap">${words}</div>`;
app.style.cssText = 'position:relative;height:400px';
const [claim] = shown(claims(1));
app.innerHTML = shuffled(columns((key, title, at) => [put(title, (at % 2) * 480, (at >> 1) * 30), put(claim[key], 140 + (at % 2) * 480, (at >> 1) * 30)]).flat());
