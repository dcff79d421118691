import { FixedSizeList } from 'react-window';
import { createRoot } from 'react-dom/client';
import { app, claims, shown } from './claims.js';
const rows = shown(claims(90));
const Card = ({ index, style }) => {
  const row = rows[index];
  return <div style={style}>
    <div style={{ display: 'flex', gap: 12 }}><b>{row.no}</b><span>{row.patient}</span><span style={{ marginLeft: 'auto' }}>{row.status}</span></div>
    <div>{row.insurer} · {row.diagnosis} · {row.admitted} – {row.discharged}</div>
    <div style={{ display: 'flex', gap: 30 }}><div><div>{row.claimed}</div><small>Claimed</small></div><div><div>{row.approved}</div><small>Approved</small></div></div>
    <i>{row.remarks}</i>
  </div>;
};
createRoot(app).render(<FixedSizeList height={500} itemCount={90} itemSize={110}>{Card}</FixedSizeList>);
