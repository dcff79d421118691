import { expect, test } from 'vitest';
import { stemsOf } from './likeness';
import { speller } from './plain-text';
import { mender } from './spelling';

const respell = speller({
  shorthand: { positive: '+ve', xray: 'x_ray' },
  keyWords: ['attached', 'tariff', 'amount'],
  realWords: new Set(['attacked']),
});

test.each([
  ['X ray  ATTCHD', 'xray attached'],
  ['tarrif arnount', 'tariff amount'],
  ['wasn’t attacked', 'was not attacked'],
  ['NS1+ve', 'ns1 positive '],
])('%s', (text, plain) => expect(respell(text).plain).toBe(plain));

test('two wrong letters make another word', () => {
  expect(mender({ keyWords: ['documents'] })('dokumants')).toBe('dokumants');
});

test('the forms of a word have one stem, in either spelling', () =>
  expect(stemsOf('Hospitalised hospitalization hospitalisation charged charges').size).toBe(2));
