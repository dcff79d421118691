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
  ['Entric fever with dehydration', 'enteric_fever'],
  ['Acute enteritis', 'gastroenteritis'],
  ['Lt. inguinal harnia', 'hernia'],
  ['Acute infarct, left thalamus', 'stroke'],
  ['Heart bye-pass operation', 'coronary'],
  ['Apendicitis', 'appendicitis'],
  ['Ca left breast', 'cancer'],
  ['Diabetic angiopathy', null],
  ['Heat stroke', null],
  ['मोतियाबिंद', 'cataract'],
])('%s', (text, group) => expect(findDiagnosisGroup(text)).toBe(group));
