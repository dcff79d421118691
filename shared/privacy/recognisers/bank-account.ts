import type { NumberFormat } from '../identifier/number-format';

/** How scanners and phones name a file: `20260812101544`. */
const TIMESTAMP = /^20[23]\d(?:0[1-9]|1[0-2])[0-3]\d[0-2]\d[0-5]\d/;

/** Nine to eighteen digits with no check that all banks share, so a long number that nothing explains is taken for one. */
export const bankAccount: NumberFormat = {
  kind: 'account',
  labels: `accounts?, acct, acc, a c, a c no, sb, savings?, खाता, खाते, अकाउंट, অ্যাকাউন্ট, ખાતા, ਖਾਤਾ, ଖାତା, கணக்கு, ఖాతా, ಖಾತೆ,
    അക്കൗണ്ട്`,
  hints: 'bank, beneficiary, payee, refund, credit(?:ed)? to',
  lengths: [9, 10, 11, 12, 13, 14, 15, 16, 17, 18],
  proves: () => false,
  resembles: ({ digits, grouping }) => /^1[1-8]$/.test(grouping) && !TIMESTAMP.test(digits),
};
