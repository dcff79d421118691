import { writeFileSync } from 'node:fs';

const HEADER =
  'Sl No|Claim No.|Patient|Insurance Co|Diagnosis|Reason for denial|Claim Amt|Recovered|Closed on|Result|Remarks';
const NAMES = ['Asha', 'Imran', 'Kavya', 'Joseph', 'Meena', 'Harpreet', 'Ravi'];
const SURNAMES = 'Rao Khan Das Nair Shah Gill Bose Iyer Jain Patil Menon'.split(' ');
const PAYERS = ['Star Health', 'HDFC Ergo GIC', 'Care', 'Oriental (Vidal)', 'NIA', 'Niva Bupa', 'Tata-AIG'];
const ILLNESSES = ['Dengue fever', 'Lap chole', 'AGE', 'OA knee - TKR', 'Cataract Lt eye'];
const REASONS = ['OPD convertible', 'PED', 'Room rent', 'Late intimation', 'Above package rate', 'Docs pending'];

const pick = (words: string[], n: number) => words[n % words.length] ?? '';
const remark = (n: number) =>
  `${n % 20 === 0 ? pick(NAMES, n) : 'Patient'} needed IV fluids; platelets ${20_000 + n} on day ${n % 5}.`;
const dayOf = (n: number) => new Date(Date.UTC(2022, 0, 1 + (n % 1400))).toISOString().slice(0, 10);

function messyRow(n: number): string[] {
  const claimed = 20_000 + ((n * 37) % 300_000);
  const sums = [claimed, [claimed, claimed >> 1, 0][n % 3] ?? 0].map((sum) => `Rs. ${sum.toLocaleString('en-IN')}/-`);
  return [
    ...[
      `${n + 1}`,
      `SYN/${(n * 7919) % 1_000_003}`,
      `${pick(NAMES, n)} Synthetic`,
      pick(PAYERS, n),
      pick(ILLNESSES, n),
    ],
    ...[
      pick(REASONS, n),
      ...sums,
      dayOf(n).split('-').reverse().join('/'),
      pick(['Won', 'Part paid', 'Lost'], n),
      remark(n),
    ],
  ];
}

const CLAIMS_HEADER =
  'Claim No|Patient|Insurer|DOA|DOD|Diagnosis|Bill Amt|Approved|File sent on|Amt Recd|TDS|UTR|Status|Reason';
const STATUSES = ['Settled', 'Settled', 'Settled', 'Settled', 'Short paid', 'File sent', 'Query', 'Rejected'];

function claimRow(n: number): string[] {
  const [, number = '', , payer = '', illness = '', reason = ''] = messyRow(n);
  // Few patients share both a name and a day of admission.
  const name = `${pick(NAMES, n)} ${pick(SURNAMES, n)} Synthetic`;
  const [status, bill] = [pick(STATUSES, n), 20_000 + 100 * (n % 3000)];
  const approved = status === 'Rejected' ? 0 : status === 'Short paid' ? bill / 2 : bill;
  const payment = n % 8 < 5 ? [`${(approved * 9) / 10}`, `${approved / 10}`, `N${n}`] : ['', '', ''];
  const [admitted, left, sent] = [0, 3, 5].map((days) => dayOf((n % 1390) + days)) as [string, string, string];
  const ground = status === 'Rejected' || status === 'Short paid' ? reason : '';
  return [number, name, payer, admitted, left, illness, `${bill}`, `${approved}`, sent, ...payment, status, ground];
}

const cleanLine = (n: number) => ({
  ...{ type: 'outcome', claimNumber: `SYN/${n}`, payer: 'star_health', reason: 'tariff', diagnosisGroup: 'dengue' },
  ...{ decidedOn: dayOf(n), result: 'overturned', claimedAmount: n, recoveredAmount: n, argument: remark(n) },
});

/** A synthetic register, as CSV, XLSX or JSON Lines by the file's name. `a.claims.csv` holds all claims, not only appeals. */
export async function writeRegister(file: string, size: number): Promise<void> {
  const numbers = Array.from({ length: size }, (_, n) => n);
  if (file.endsWith('jsonl')) return writeFileSync(file, numbers.map((n) => JSON.stringify(cleanLine(n))).join('\n'));
  const { writeTable } = await import('../../backend/platform/spreadsheets/write-table');
  const [header, rowOf] = file.includes('.claims.') ? [CLAIMS_HEADER, claimRow] : [HEADER, messyRow];
  writeFileSync(file, await writeTable(file.endsWith('csv') ? 'csv' : 'xlsx', header.split('|'), numbers.map(rowOf)));
}
