import React from 'react'; import { useDropzone } from 'react-dropzone'; import { useForm } from 'react-hook-form'; import { mount, useFiles } from './app.jsx';
mount({ useValues() { const h = useForm(); return [h.watch(), h.setValue, h.handleSubmit]; },
 Field: ({ f, value = '', set }) => <><label htmlFor={f.id}>{f.label}</label>{f.opts ? <select id={f.id} value={value} onChange={e => set(e.target.value)}><option />{f.opts.map(x => <option key={x}>{x}</option>)}</select> : <input id={f.id} value={value} onChange={e => set(e.target.value)} />}</>,
 Slot({ s }) { const [l, add, del] = useFiles(s), z = useDropzone({ multiple: !!s.multi, onDrop: a => a.forEach(add) });
  return <><h4>{s.label}</h4><div {...z.getRootProps({ className: 'drop' })}><input {...z.getInputProps()} />Drag and drop, or click to select</div><ul>{l.map((r, i) => <li key={i}>{r.name} {r.busy ? '…' : r.err ? <span title={r.err} style={{ color: '#d32f2f' }}>⚠</span> : <span style={{ color: 'green' }}>✓</span>} <button type="button" onClick={() => del(r)}>×</button></li>)}</ul></>; },
 Btn: ({ text, className = '', ...p }) => <button className={'btn pri ' + className} {...p}>{text}</button>,
 Ask: ({ yes, no }) => <div className="veil"><div><p>Send now?</p><button type="button" onClick={no}>Not yet</button> <button type="button" onClick={yes}>Yes, continue</button></div></div> });
