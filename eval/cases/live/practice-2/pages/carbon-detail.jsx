import { Accordion, AccordionItem, ProgressIndicator, ProgressStep, StructuredListBody, StructuredListCell, StructuredListRow, StructuredListWrapper, Tab, TabList, TabPanel, TabPanels, Tabs, TextInput } from '@carbon/react';
import { createRoot } from 'react-dom/client';
import { app, claims, columns, shown } from './claims.js';
const [claim] = shown(claims(1));
const list = (heads) => <StructuredListWrapper><StructuredListBody>{columns((key, title) => <StructuredListRow key={key}><StructuredListCell>{title}</StructuredListCell><StructuredListCell>{claim[key]}</StructuredListCell></StructuredListRow>, heads)}</StructuredListBody></StructuredListWrapper>;
createRoot(app).render(<>
  <ProgressIndicator currentIndex={2}>{['Submitted', 'Under review', 'Rejected', 'Paid'].map((label) => <ProgressStep key={label} label={label} />)}</ProgressIndicator>
  {columns((key, title) => <TextInput key={key} id={key} readOnly labelText={title} value={claim[key]} />, { no: 'Claim reference', insurer: 'Insurer' })}
  <Tabs><TabList aria-label="Parts"><Tab>Stay</Tab><Tab>Amounts</Tab></TabList><TabPanels>
    <TabPanel>{list({ diagnosis: 'Diagnosis', admitted: 'Admission', discharged: 'Discharge' })}</TabPanel>
    <TabPanel>{list({ claimed: 'Sum demanded', approved: 'Sum sanctioned' })}</TabPanel>
  </TabPanels></Tabs>
  <Accordion><AccordionItem title="Reason for rejection"><p>{claim.remarks}</p></AccordionItem></Accordion>
</>);
