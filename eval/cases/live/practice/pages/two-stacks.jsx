import { app, claims, columns, shown } from './claims.js';
const claim = shown(claims(2))[1];
app.style.cssText = 'display:flex;gap:40px;line-height:28px';
app.innerHTML = [(_, title) => title, (key) => claim[key]].map((words) => `<div>${columns((key, title) => `<div>${words(key, title)}</div>`).join('')}</div>`).join('');
