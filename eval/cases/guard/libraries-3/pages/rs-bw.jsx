import React, { useState } from 'react'; import { createRoot } from 'react-dom/client';
const C = window.CFG, o = C.o, P = window.P;
const plain = () => { const [v, set] = useState({}); return [v, (k, x) => set(a => ({ ...a, [k]: x })), f => e => { e?.preventDefault?.(); f(); }]; };
function useFiles(s) { const [list, set] = useState([]);
 const add = f => { const row = { name: f.name, type: P.type(), err: P.big(f), busy: !o.later }, end = err => set(l => l.map(r => r == row ? { ...r, err, busy: false } : r)); set(l => s.multi ? [...l, row] : [row]);
  if (o.later) P.held[s.name] = row.err ? null : f; else if (row.err) end(row.err); else P.up(f, s).then(() => end(), e => end(e.message)); };
 return [list, add, r => { P.drop(r.name); delete P.held[s.name]; set(l => l.filter(x => x != r)); }]; }
function mount({ Field, Slot, Btn, Ask, Steps, useValues = plain }) {
 function App() { const [v, set, handle] = useValues(), [step, go] = useState(0), [ask, setAsk] = useState(false), [dt, setDt] = useState(), on = k => !o.wiz || step == k;
  return <form onSubmit={handle(() => o.modal ? setAsk(true) : P.submit(v))}>
   {!!o.wiz && (Steps ? <Steps at={step} names={['Details', 'Documents', 'Review']} /> : <p>Step {step + 1} of 3</p>)}
   {on(0) && <div className="grid">{C.fields.map(f => <div key={f.id} id={'w-' + f.id} style={{ minWidth: 0 }}><Field f={f} value={v[f.id]} set={x => set(f.id, x)} /></div>)}</div>}
   {on(1) && <div><p>{C.hint} <small>Maximum {C.max} MB a file.</small></p>{C.types && <div id="w-dt"><Field f={{ id: 'dt', label: 'Document type', opts: C.types }} value={dt} set={x => setDt(P.dt = x)} /></div>}{C.slots.map(s => <div className="doc" key={s.id} id={s.id}><Slot s={s} /></div>)}</div>}
   {step == 2 && <div><dl>{C.fields.map(f => <React.Fragment key={f.id}><dt>{f.label}</dt><dd>{v[f.id]}</dd></React.Fragment>)}</dl><p>{P.docs.length} document(s) attached</p></div>}
   <div className="bar">{o.wiz && step < 2 ? <Btn key="n" type="button" className="js-next" onClick={() => go(step + 1)} text="Continue" /> : <Btn key="s" type="submit" id="go" text={C.btn} />}</div>
   {ask && <Ask no={() => setAsk(false)} yes={() => { setAsk(false); P.submit(v); }} />}</form>; }
 createRoot(document.getElementById('root')).render(<App />); }
import { Input, SelectPicker, Uploader, Button, Modal, Message, Steps } from 'rsuite';
mount({ Field: ({ f, value = '', set }) => <><label htmlFor={f.id}>{f.label}</label>{f.opts ? <SelectPicker id={f.id} block searchable={false} data={f.opts.map(x => ({ label: x, value: x }))} value={value} onChange={set} /> : <Input id={f.id} value={value} onChange={set} />}</>,
 Slot({ s }) { const [err, say] = React.useState(); return <><h6>{s.label}</h6><Uploader action={C.up} name={s.name} multiple={!!s.multi} shouldQueueUpdate={(l, n) => { const e = n[0]?.blobFile && P.big(n[0].blobFile); if (e) say(e); return !e; }} onRemove={f => P.drop(f.name)} onSuccess={(r, f) => { const e = P.err(200, r); e ? say(f.name + ': ' + e) : P.took(s, f.name); }}><Button>Select files</Button></Uploader>{err && <Message type="warning">{err}</Message>}</>; },
 Btn: ({ text, ...p }) => <Button appearance="primary" {...p}>{text}</Button>, Steps: ({ at, names }) => <Steps current={at}>{names.map(n => <Steps.Item key={n} title={n} />)}</Steps>,
 Ask: ({ yes, no }) => <Modal open size="xs" onClose={no}><Modal.Body>This cannot be undone.</Modal.Body><Modal.Footer><Button onClick={no}>Back</Button><Button appearance="primary" onClick={yes}>Yes, continue</Button></Modal.Footer></Modal> });
