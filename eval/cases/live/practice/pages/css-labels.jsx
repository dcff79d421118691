import { app, claims, columns, shown } from './claims.js';
const style = '<style>section{display:grid;grid-template-columns:repeat(5,1fr);margin:12px;border:1px solid}[data-k]::before{content:attr(data-k);display:block;color:gray}</style>';
app.innerHTML = style + shown(claims(3)).map((claim) => `<section>${columns((key, title) => `<span data-k="${title}">${claim[key]}</span>`).join('')}</section>`).join('');
