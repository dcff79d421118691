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
import { TextField, MenuItem, Button, Chip, Stack, Typography, FormHelperText, Dialog, DialogTitle, DialogActions, Stepper, Step, StepLabel } from '@mui/material'; import { useFormik } from 'formik';
mount({ useValues() { const r = React.useRef(), k = useFormik({ initialValues: {}, onSubmit: async () => r.current() }); return [k.values, k.setFieldValue, f => { r.current = f; return k.handleSubmit; }]; },
 Field: ({ f, value = '', set }) => <TextField fullWidth size="small" id={f.id} label={f.label} select={!!f.opts} value={value} onChange={e => set(e.target.value)}>{f.opts?.map(x => <MenuItem key={x} value={x}>{x}</MenuItem>)}</TextField>,
 Slot({ s }) { const [l, add, del] = useFiles(s); return <Stack direction="row" gap={2} flexWrap="wrap" alignItems="center"><Typography width={280}>{s.label}</Typography><Button component="label" variant="outlined">Attach<input hidden type="file" onChange={e => { [...e.target.files].forEach(add); e.target.value = ''; }} /></Button>{l.map((r, i) => <div key={i}><Chip label={(r.type ? r.type + ' – ' : '') + r.name} color={r.err ? 'error' : 'default'} onDelete={() => del(r)} />{r.err && <FormHelperText error>{r.err}</FormHelperText>}</div>)}</Stack>; },
 Btn: ({ text, ...p }) => <Button variant="contained" {...p}>{text}</Button>, Steps: ({ at, names }) => <Stepper activeStep={at}>{names.map(n => <Step key={n}><StepLabel>{n}</StepLabel></Step>)}</Stepper>,
 Ask: ({ yes, no }) => <Dialog open onClose={no}><DialogTitle>Are you sure?</DialogTitle><DialogActions><Button onClick={no}>Cancel</Button><Button onClick={yes}>Yes, continue</Button></DialogActions></Dialog> });
