import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { examinePage } from './read-page';

const read = (html) => examinePage(new JSDOM(html).window.document);

test('a page whose claims could not be read says so', () => {
  const row = (number) => `<li><i>${number}</i> <br> ₹45,000 <br> 03/08/2026</li>`;
  expect(read(`<ul>${row('77310061')}${row('77310062')}</ul>`)).toMatchObject({
    claims: [],
    unread: 'This page seems to hold 2 claims that could not be read.',
  });
});

test.each([
  ['a dashboard', '<h1>Claims this month</h1><p>Approved</p><p>902</p><p>₹2,46,00,000</p><p>As on 03/08/2026</p>'],
  ['a log-in', '<label>User <input></label><p>Helpline 9876543210</p><p>Last updated 03/08/2026</p>'],
  ['a search', '<form><label>Claim No <input value="77310061"></label><button>Search</button></form>'],
  ['help', '<h2>FAQ</h2><p>77310061</p><p>Rejected</p><p>₹45,000</p>'],
])('%s holds no claim, and nothing unread', (_, html) => {
  expect(read(html)).toMatchObject({ claims: [], unread: null });
});
