import { expect, it } from 'vitest';
import { DOCUMENT_KINDS } from './document-kinds';
import { kindsOfFileName, kindsOfLabel } from './kinds-of-label';

it.each(Object.entries(DOCUMENT_KINDS))('knows %s by the name that the panel shows', (kind, { name }) => {
  expect(kindsOfLabel(name)).toEqual([kind]);
});

it.each([
  ['Upload Discharge Card *', ['discharge_summary']],
  ['Final bill with break-up', ['final_bill', 'itemised_bill']],
  ['Pharmacy bills', ['pharmacy_bill']],
  ['Investigation reports (NS1, CBC)', ['ns1_report', 'platelet_report']],
  ['डिस्चार्ज सारांश', ['discharge_summary']],
  ['फ़ाइनल बिल', ['final_bill']],
  ['Interim bill', []],
  ['Policy No.', []],
  ['Other documents', []],
])('reads the label %s', (label, kinds) => expect(kindsOfLabel(label)).toEqual(kinds));

it.each([
  ['D-S ramesh.pdf', ['discharge_summary']],
  ['FinalBill2.PDF', ['final_bill']],
  ['ICP_day2.jpg', ['indoor_case_papers']],
  ['ns1+cbc.pdf', ['ns1_report', 'platelet_report']],
  ['xray knee b-l.jpeg', ['xray_report']],
  ['IMG_20260812_101544.jpg', []],
  ['scan0007.pdf', []],
])('reads the file name %s', (name, kinds) => expect(kindsOfFileName(name)).toEqual(kinds));
