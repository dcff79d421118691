/** A claim number as it is compared: people type the same one in either case and with stray spaces. */
export const claimKey = (claimNumber: string): string => claimNumber.replace(/\s+/g, '').toUpperCase();

interface Numbered {
  claimNumber: string | null;
  otherNumbers: string[];
}

export const numbersIn = ({ claimNumber, otherNumbers }: Numbered): string[] =>
  claimNumber ? [claimNumber, ...otherNumbers] : otherNumbers;

export const claimKeysOf = (claim: Numbered): string[] => numbersIn(claim).map(claimKey);
