import { expect, it } from 'vitest';
import { enclosureOf } from './enclosure-of';

const enclose = (name, ...pages) => enclosureOf({ id: 'a', name, source: 'dropped', state: 'read', pages });

it('keeps the facts with their page, and no identifier', () => {
  const enclosure = enclose(
    'cbc 9848022338.pdf',
    '',
    'HAEMOGRAM\nPatient name: Asha Rani, mob 9848022338, platelet count 42,000 /cumm',
  );
  expect(enclosure.kinds).toEqual(['platelet_report']);
  expect(enclosure.facts).toContainEqual(expect.objectContaining({ topic: 'platelet_count', value: 42000, page: 2 }));
  expect(JSON.stringify(enclosure)).not.toMatch(/Asha|9848022338/);
});

it('tells a whole Aadhaar number from a masked one', () => {
  expect(enclose('id.jpg', 'Government of India\n6580 7302 1578').showsAadhaar).toBe(true);
  expect(enclose('id.jpg', 'Government of India\nXXXX XXXX 1578').showsAadhaar).toBe(false);
});
