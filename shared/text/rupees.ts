/** Money is held as whole paise. Only public formats and screens speak rupees. */
export type Paise = number;

/** Payers round each line, the tax and the payment in their own ways. Sums this close are the same. */
export const ROUNDING_PAISE = 100;

export const toPaise = (rupees: number): Paise => Math.round(rupees * 100);

export const toRupees = (paise: Paise): number => paise / 100;

/** An amount that is not known stays so. */
export const paiseOf = (rupees?: number | null): Paise | null => (typeof rupees === 'number' ? toPaise(rupees) : null);
export const rupeesOf = (paise: Paise | null): number | null => (paise === null ? null : toRupees(paise));

/** Made once: `toLocaleString` with options builds a formatter on every call. */
const WHOLE = new Intl.NumberFormat('en-IN');
const WITH_PAISE = new Intl.NumberFormat('en-IN', { minimumFractionDigits: 2 });

/** `14500000` → `₹1,45,000`. Paise show only when there are some. */
export const formatRupees = (paise: Paise): string =>
  `${paise < 0 ? '−' : ''}₹${(paise % 100 === 0 ? WHOLE : WITH_PAISE).format(toRupees(Math.abs(paise)))}`;

export const sumOf = <Each>(all: Each[], paiseOf: (each: Each) => Paise | null): Paise =>
  all.reduce((total, each) => total + (paiseOf(each) ?? 0), 0);

/** Whether two sums are the same but for rounding. */
export const agree = (one: Paise, other: Paise): boolean => Math.abs(one - other) <= ROUNDING_PAISE;
