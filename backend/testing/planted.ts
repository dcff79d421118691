/** One invented patient, with an identifier of every kind. */
export const PATIENT = { patientName: 'Zubeida Quraishi', policyNumber: 'PX/55443/21' };

export const IDENTIFIERS = [
  'Aadhaar 2345 6789 0124',
  'VID 9123 4567 8901 2346',
  'PAN ABCPZ7731K',
  'mobile ९७००१ ५५३२१ or +91 97001-55321',
  'e-mail zq.home@example.org',
  'ABHA 91-7731-5544-2210, zq7731@abdm',
  'A/c no 50100773155442',
  'UPI zq7731@okaxis',
  'card 4111 1111 1111 1111',
  'passport Z7731554',
  'voter id ZQK7731554',
  'SSN 536-90-4399',
].join(', ');

/** Her name and policy number have no label here, so only her case can tell them from other words. */
export const PLANTED = `Mrs. Z. Quraishi (zubeida, px-55443-21) gave ${IDENTIFIERS}.`;
export const FILE_NAME = 'zubeida_quraishi 9700155321.txt';
/** Letters may need it, so the ledger keeps it. Hindsight and a model must not see it. */
export const MEMBER = 'Member ID: MQ88120045.';

const spaced = (...values) => values.map((value) => [...value].join('[ /_-]?')).join('|');
const NUMBERS = spaced('234567890124', '9123456789012346', '9700155321', '९७००१५५३२१', '91773155442210', '536904399');
const OTHERS = `${NUMBERS}|${spaced('50100773155442', '4111111111111111')}|ABCPZ7731K|zq\\.home|zq7731|Z(QK)?7731554`;
const LEAK = new RegExp(`${OTHERS}|zubeida|quraishi|${spaced('PX5544321')}`, 'gi');

/** Each identifier in a text, with what stands before it. */
export const leaksIn = (text) =>
  [...text.matchAll(LEAK)].map(({ 0: found, index }) => text.slice(Math.max(0, index - 70), index) + found);

/** A case's two fields are the one place for her name and policy number, in a row or in JSON. */
export const outsideOwnFields = (text) =>
  text
    .replaceAll(PATIENT.patientName + PATIENT.policyNumber, '')
    .replace(/"(patient_?name|policy_?number)":"(Zubeida Quraishi|PX\/55443\/21)"/gi, '');
