import { expect, test } from 'vitest';
import { findDiagnosisGroup } from './diagnoses';

test.each([
  ['AGE with dehydration', 'gastroenteritis'],
  ['Age: 45', null],
  ['K80.1', 'gallstones'],
  ['Acute febrile illness - dengue', 'dengue'],
  ['Viral fever; dengue NS1 negative', 'viral_fever'],
  ['K/C/O CAD. Right inguinal hernia', 'hernia'],
  ['# shaft of femur', 'fracture'],
  ['B/L OA knees', 'knee_osteoarthritis'],
  ['Acute cholecystitis', 'gallstones'],
  ['Disc herniation L4-L5', null],
  ['Heat stroke', null],
  ['मोतियाबिंद', 'cataract'],
])('%s', (text, group) => expect(findDiagnosisGroup(text)).toBe(group));
