import { expect, it } from 'vitest';
import { patientNameIn } from './patient-name';

it.each([
  ['Attendant name: Ravi Rao\nPatient Name : Mrs. Asha Rani   Age: 45', 'final_bill', 'Mrs. Asha Rani'],
  ['Test name: CBC\nName: D. Vemula   31/M', 'platelet_report', 'D. Vemula'],
  ['UHID: 123 Name: Ravi Rao Age: 44', 'final_bill', 'Ravi Rao'],
  ['Patient Name/Age: Ravi Rao / 44', 'final_bill', 'Ravi Rao'],
  ['Patient Name    Ravi Rao    Age    44', 'final_bill', 'Ravi Rao'],
  ['Patient Name    Ward    Age\nRavi Rao    General    44', 'final_bill', 'Ravi Rao'],
  ['Bill To: Mr. Ravi Rao', 'final_bill', 'Mr. Ravi Rao'],
  ['DISCHARGE CARD\nRAVI RAO (44 Y / M)', 'discharge_summary', 'RAVI RAO'],
  ['The patient is a 44 year old male', 'discharge_summary', null],
  ['Patient name    Signature\nWitness    Date', 'consent', null],
  ['Test  Name: Blood count', 'lab_report', null],
  ['Received from Mr. Ravi Rao', 'payment_receipt', null],
  ['Name: Ravi Rao', 'id_proof', null],
])('reads %j', (text, kind, name) => expect(patientNameIn([text], [kind])).toBe(name));
