const HEADINGS = [
  'Claim No',
  'Patient',
  'Insurer',
  'Diagnosis',
  'DOA',
  'DOD',
  'Claimed',
  'Approved',
  'Status',
  'Remarks',
];
const PAYERS = ['Star Health', 'The New India Assurance Co. Ltd.', 'HDFC ERGO', 'Max Bupa', 'Oriental Insurance'];
const DIAGNOSES = [
  'Dengue fever',
  'Acute appendicitis',
  'Cataract, left eye',
  'CAD, PTCA to LAD',
  'Acute pancreatitis',
  'UTI',
  'LSCS',
];
const DECISIONS = [
  { share: 0, status: 'Rejected', remarks: 'Could have been managed on OPD basis.' },
  { share: 0.8, status: 'Settled', remarks: 'Room rent above the eligible limit.' },
  { share: 1, status: 'Approved', remarks: '' },
  { share: 0, status: 'Query', remarks: 'Please send the indoor case papers.' },
];

/** A synthetic list page. Numbers, sums and remarks differ from row to row, counting from `first`. */
export function claimList(rows: number, first = 0): string {
  const body = Array.from({ length: rows }, (_, at) => {
    const row = first + at;
    const { share = 0, status, remarks } = DECISIONS[row % DECISIONS.length] ?? {};
    const claimed = 20_000 + row * 135;
    const cells = [
      `<a href="#">CIR/2026/${100_000 + row}</a>`,
      'Sample Patient',
      PAYERS[row % PAYERS.length],
      DIAGNOSES[row % DIAGNOSES.length],
      `${1 + (row % 20)}/08/2026`,
      `${5 + (row % 20)}/08/2026`,
      ...[claimed, claimed * share].map((rupees) => `₹${rupees.toLocaleString('en-IN')}`),
      `<span class="badge">${status}</span>`,
      remarks && `${remarks} Note ${row}.`,
    ];
    return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
  });
  const head = HEADINGS.map((heading) => `<th>${heading}</th>`).join('');
  return `<!doctype html><title>Synthetic claims</title><table><thead><tr>${head}</tr></thead><tbody>${body.join('')}</tbody></table>`;
}
