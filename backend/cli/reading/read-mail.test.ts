import { readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { MAX_ATTACHMENTS, MAX_FORWARDS } from '@shared/documents/files/limits';
import { describe, expect, test } from 'vitest';
import { lockedPdf } from '../../../eval/classify/render';
import { letterAsPdf } from '../../../eval/read/print-letter';
import { eml, msg } from '../../testing/mail';
import { scratchFiles } from '../../testing/scratch-files';
import { readClaims } from './read-claims';

const saved = scratchFiles();
const read = (bytes) => readClaims(saved('mail', bytes));

const letter = (number, status, day = '10/09/2026') =>
  `Star Health Insurance\nDate: ${day}\n\nClaim No: ${number}\nStatus: ${status}\nClaimed Amount: Rs. 45,000\n`;
const attached = (text, name = 'letter.pdf') => ({ name, bytes: letterAsPdf(text) });
const DENIAL = attached(`${letter('7731906', 'Rejected')}Reason: Pre-existing disease\n`);
const DENIED = { claimNumber: '7731906', status: 'denied', reasons: ['pre_existing_disease'] };

describe.each([
  ['eml', eml],
  ['msg', msg],
])('a mail saved as .%s', (_format, mail) => {
  test('gives one claim, from its letter, and the note fills the gaps', async () => {
    const text = 'Claim No: 7731906\nPatient Name: Kavya Rao\nStatus: Under process\nOur letter is attached.';
    expect(await read(mail({ text, attachments: [DENIAL] }))).toMatchObject({
      claims: [{ claim: { ...DENIED, patientName: 'Kavya Rao' }, sources: { status: { sure: true } } }],
      unread: null,
    });
  });

  test('is read inside a mail that forwards it', async () => {
    const inner = { name: 'forwarded', bytes: mail({ attachments: [DENIAL] }) };
    expect((await read(mail({ text: 'Please see.', attachments: [inner] }))).claims).toMatchObject([{ claim: DENIED }]);
  });

  test('names an attachment that it could not read, and keeps the rest', async () => {
    const reading = await read(mail({ attachments: [{ name: 'locked.pdf', bytes: await lockedPdf() }, DENIAL] }));
    expect(reading).toMatchObject({
      claims: [{ claim: DENIED }],
      unread: expect.stringMatching(/locked\.pdf.*password/),
    });
  });
});

test.each(['\n', '\r\n', '\r'])(
  'reads a letter that is only in the attachment, with lines ended by %j',
  async (end) => {
    const mail = readFileSync('eval/cases/files/letter-only-in-attachment.eml', 'utf8').replace(/\r?\n/g, end);
    expect((await read(mail)).claims).toMatchObject([
      { claim: { claimNumber: '93310457', status: 'partly_paid', claimedPaise: 4_850_000, approvedPaise: 4_120_000 } },
    ]);
  },
);

test('doubts a letter that its note contradicts', async () => {
  const { claims } = await read(eml({ text: 'Claim No: 7731906\nStatus: Approved', attachments: [DENIAL] }));
  expect(claims).toMatchObject([{ claim: DENIED, sources: { status: { sure: false } } }]);
});

test('goes by the later of two letters, in either order, and keeps two claims apart', async () => {
  const letters = [DENIAL, attached(letter('7731906', 'Approved', '25/09/2026'))];
  for (const attachments of [letters, letters.toReversed()]) {
    const { claims } = await read(eml({ attachments: [...attachments, attached(letter('8842017', 'Rejected'))] }));
    expect(claims).toMatchObject([
      { claim: { status: 'approved', reasons: [] } },
      { claim: { claimNumber: '8842017' } },
    ]);
  }
});

test('takes no logo, banner or signature for a letter', async () => {
  const picture = (width, height) => createCanvas(width, height).toBuffer('image/png');
  const attachments = [
    { name: 'image001.png', bytes: picture(180, 60) },
    { name: 'banner.png', bytes: picture(900, 300), inline: true },
    { name: 'smime.p7s', bytes: Buffer.alloc(900) },
  ];
  expect(await read(eml({ text: 'Season’s greetings.', attachments }))).toEqual({ claims: [], unread: null });
});

test('states its limits', async () => {
  const notes = Array(MAX_ATTACHMENTS + 1).fill({ name: 'note.txt', bytes: Buffer.from('A note') });
  await expect(read(eml({ attachments: notes }))).rejects.toThrow(`more than ${MAX_ATTACHMENTS} attachments`);
  let bytes = eml({ attachments: [DENIAL] });
  for (let times = 0; times <= MAX_FORWARDS; times++) {
    bytes = eml({ attachments: [{ name: 'fw.eml', type: 'message/rfc822', bytes }] });
  }
  expect(await read(bytes)).toEqual({ claims: [], unread: expect.stringContaining(`more than ${MAX_FORWARDS} times`) });
});

test('never takes a damaged NHCX attachment for one without a claim', async () => {
  const bytes = Buffer.from(`// Saved from the gateway\n${readFileSync('eval/cases/files/nhcx-claim-response.json')}`);
  const { unread } = await read(eml({ attachments: [{ name: 'reply.json', bytes }] }));
  expect(unread).toMatch(/reply\.json.*damaged/);
});
