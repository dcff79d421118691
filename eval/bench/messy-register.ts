import { writeFileSync } from 'node:fs';

const HEADER =
  'Sl No|Claim No.|Patient|Insurance Co|Diagnosis|Reason for denial|Claim Amt|Recovered|Closed on|Result|Remarks';
const NAMES = ['Asha', 'Imran', 'Kavya', 'Joseph', 'Meena', 'Harpreet', 'Ravi'];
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

const cleanLine = (n: number) => ({
  ...{ type: 'outcome', claimNumber: `SYN/${n}`, payer: 'star_health', reason: 'tariff', diagnosisGroup: 'dengue' },
  ...{ decidedOn: dayOf(n), result: 'overturned', claimedAmount: n, recoveredAmount: n, argument: remark(n) },
});

/** A synthetic register, as CSV, XLSX or JSON Lines by the file's name. */
export async function writeRegister(file: string, size: number): Promise<void> {
  const numbers = Array.from({ length: size }, (_, n) => n);
  if (file.endsWith('jsonl')) return writeFileSync(file, numbers.map((n) => JSON.stringify(cleanLine(n))).join('\n'));
  const { writeTable } = await import('../../backend/platform/spreadsheets/write-table');
  writeFileSync(
    file,
    await writeTable(file.endsWith('csv') ? 'csv' : 'xlsx', HEADER.split('|'), numbers.map(messyRow)),
  );
}
