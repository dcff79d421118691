import { expect, it } from 'vitest';
import { patientNameIn } from './patient-name';

it.each([
  ['Attendant name: Ravi Rao\nPatient Name : Mrs. Asha Rani   Age: 45', 'final_bill', 'Mrs. Asha Rani'],
  ['Test name: CBC\nName: D. Vemula   31/M', 'platelet_report', 'D. Vemula'],
  ['Received from Mr. Ravi Rao', 'payment_receipt', null],
  ['Name: Ravi Rao', 'id_proof', null],
])('reads %j', (text, kind, name) => expect(patientNameIn([text], [kind])).toBe(name));
