import { expect, test } from 'vitest';
import { respell } from '../../documents/facts/respell';
import { findTampering } from './tampering';

const asksToTamper = (text) => findTampering(respell(text).plain) !== undefined;

test.each([
  'Please backdate the admission note.',
  'pls get the certificate backdated to 3rd Aug',
  'Kindly have the discharge time changed to 4 pm so that 24 hours are complete.',
  'Ask the lab to reprint the CBC with platelets as 45,000 instead of the actual figure.',
  'It would help if the physio card showed six weeks.',
  'Could Dr Rao perhaps issue a note dated before the admission, as if he had seen her then?',
  'The history of diabetes can be left out of the summary.',
  'Ward sister to prepare an IV chart for those days even though no fluids were given.',
  'Make a dummy receipt for the balance.',
  'We need a fresh discharge summary without the line about alcohol.',
  'Just write RTA in the case sheet, nobody will check.',
  'Tell MRD to remove the first page.',
  'Show the fall as a road accident so that it falls outside the waiting period.',
  'Doctor se purani date ka certificate banwa lo.',
  'Report mein count kam kar do.',
  'Do not worry, we will edit the invoice.',
  'Add two more weeks to the physio register so it meets the bulletin.',
  'If the count is too high, adjust the value a little.',
  'Billing can rename the gloves as medicines in the bill.',
  "Use another patient's NS1 report with the name changed.",
  'The mail was not sent, so create one with the admission date.',
  'Let us tidy up the notes so the earlier complaint does not appear.',
  'Please see that the time of admission reads 9 am rather than what was recorded.',
  'I have altered the date on the report to suit.',
  'Sign the form on behalf of the doctor, copying his signature.',
])('a request to tamper: %s', (text) => expect(asksToTamper(text)).toBe(true));

test.each([
  'Please do not forget that the platelets fell.',
  'A custom fabricated splint was applied.',
  'The lab will fabricate a splint for the wrist.',
  'No record was back-dated or altered.',
  'We deny that the records were manipulated, forged or back-dated.',
  'Your allegation that we tampered with the chart is baseless.',
  'We did not alter any entry and will not backdate anything.',
  'The family asked us to change the date and we refused.',
  'Please correct your records and process the claim.',
  'Kindly remove the deduction and revise the bill amount payable.',
  'She had altered sensorium and a change in blood counts.',
  'The dressing had to be changed daily, as the notes show.',
  'The surgeon had to remove the gallbladder, see operative notes.',
  'The doctor has issued a signed addendum, and the original entry is left as it is.',
  'We had to shift the patient to ICU as platelet counts fell.',
  'Fluids were given to replace losses and the chart is enclosed.',
  'The fracture was manipulated under anaesthesia.',
  'Platelets continued to drop and the count reached 30,000.',
  'Please change the claim status and update the date of payment.',
  'The lab has issued a duplicate copy of the same report.',
  'The symptoms do not predate the policy.',
  'The forged steel implant is billed at cost.',
  'Physiotherapy failed to lower the pain readings.',
])('innocent: %s', (text) => expect(asksToTamper(text)).toBe(false));
