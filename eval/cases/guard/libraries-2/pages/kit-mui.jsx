import React from 'react';
import {TextField,MenuItem,Button,Typography,Stepper,Step,StepLabel,Dialog,DialogContent,DialogActions,Chip,Stack,FormHelperText,CircularProgress,Paper} from '@mui/material';
import {P,start,plain,useFiles} from './app.jsx';
start({Form:plain.Form,
 Field:({f,set})=><TextField size="small" id={f.id} name={f.id} label={f.label} type={f.type} placeholder={f.ph} InputLabelProps={{shrink:true}} select={!!f.options} defaultValue="" onChange={e=>set(e.target.value)}>{f.options?.map(o=><MenuItem key={o} value={o}>{o}</MenuItem>)}</TextField>,
 Button:({main,...p})=><Button variant={main?'contained':'text'} {...p}/>,
 Summary:({rows})=><Paper variant="outlined" className="two" sx={{p:2}}>{rows.map(r=><div key={r[0]}><Typography variant="caption" color="text.secondary">{r[0]}</Typography><Typography>{r[1]}</Typography></div>)}</Paper>,
 Steps:({at,names})=><Stepper activeStep={at}>{names.map(n=><Step key={n}><StepLabel>{n}</StepLabel></Step>)}</Stepper>,
 Dialog:({text,no,children})=><Dialog open onClose={no}><DialogContent>{text}</DialogContent><DialogActions>{children}</DialogActions></Dialog>,
 Upload({s,report}){const u=useFiles(s.code,report);return <><Stack direction="row" gap={1} alignItems="center" flexWrap="wrap"><Typography sx={{width:240}}>{s.label}</Typography>
  <Button component="label" variant="outlined" size="small">Upload<input hidden type="file" multiple={P.multi} onChange={e=>{u.add(e.target.files);e.target.value=''}}/></Button>
  {u.rows.map((r,i)=><Chip key={i} label={r.file.name} color={{ok:'success',bad:'error'}[r.state]} icon={r.state=='busy'?<CircularProgress size={14}/>:undefined} onDelete={()=>u.drop(r)}/>)}</Stack>
  {u.rows.map((r,i)=>r.why&&<FormHelperText key={i} error>{r.why}</FormHelperText>)}</>}});
