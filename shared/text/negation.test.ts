import { expect, test } from 'vitest';
import { stanceOn } from './negation';

/** The thing in question is marked with asterisks. */
const stanceIn = (marked) =>
  stanceOn(marked.replaceAll('*', ''), { start: marked.indexOf('*'), end: marked.lastIndexOf('*') - 1 });

test.each([
  ['Patient denied *bleeding*.', 'denied'],
  ['She also denied fever, rash or *bleeding*.', 'denied'],
  ['Denies any *vomiting*.', 'denied'],
  ['*Bleeding*: denied', 'denied'],
  ['*Bleeding* (gums): nil', 'denied'],
  ['*Dengue* NS1 negative', 'denied'],
  ["She didn't have *bleeding*.", 'denied'],
  ['Non-*diabetic*', 'denied'],
  ['No fever, *vomiting*, rash', 'unsure'],
  ['No fever, but *vomiting* twice.', 'affirmed'],
  ['No fever, and *vomiting* was severe.', 'affirmed'],
  ['You denied the claim for *bleeding*.', 'affirmed'],
  ['The *ICU* stay was denied.', 'affirmed'],
  ['She could not eat and needed *IV fluids*.', 'affirmed'],
  ['Normal *saline* was given.', 'affirmed'],
  ['Bed no 4, *ICU*', 'affirmed'],
  ['Watched for *bleeding*.', 'supposed'],
  ['Watched for bleeding and given *IV fluids*.', 'affirmed'],
  ['Return in case of: fever, *vomiting* or rash.', 'supposed'],
  ['*Oxygen* if required', 'supposed'],
])('%s is %s', (marked, stance) => {
  expect(stanceIn(marked)).toBe(stance);
  expect(stanceIn(marked.toUpperCase())).toBe(stance);
});
