import { Accordion, AccordionDetails, AccordionSummary, Chip, Stack, Step, StepLabel, Stepper, TextField } from '@mui/material';
import { createRoot } from 'react-dom/client';
import { app, claims, columns, shown } from './claims.js';
const [claim] = shown(claims(1));
const fields = { no: 'Claim number', patient: 'Patient', insurer: 'Insurance company', diagnosis: 'Diagnosis', admitted: 'Date of admission', discharged: 'Date of discharge', claimed: 'Amount claimed', approved: 'Amount approved' };
createRoot(app).render(<>
  <Stepper activeStep={2}>{['Submitted', 'Under review', 'Decision', 'Settled'].map((step) => <Step key={step}><StepLabel>{step}</StepLabel></Step>)}</Stepper>
  <Stack direction="row" flexWrap="wrap" gap={2} my={2}>{columns((key, label) => <TextField key={key} label={label} value={claim[key]} slotProps={{ input: { readOnly: true } }} />, fields)}</Stack>
  <Accordion><AccordionSummary>Insurer's decision <Chip label={claim.status} /></AccordionSummary><AccordionDetails><b>Reason</b><p>{claim.remarks}</p></AccordionDetails></Accordion>
  <TextField multiline fullWidth label="Remarks" defaultValue="The room rent was within the limit, and the claim should be approved." />
</>);
