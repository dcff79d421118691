import { type DocumentKind, kindsOfFamily } from '../../vocabulary/document-kinds';

export const LAB_REPORTS = kindsOfFamily('laboratory');
export const BILLS: DocumentKind[] = ['itemised_bill', 'final_bill'];
/** These say who someone is and little else, so none of their lines is quoted or leaves the browser. */
export const OF_IDENTITY: DocumentKind[] = ['id_proof', 'cancelled_cheque', 'claim_form'];

export const isAnyOf = (kinds: DocumentKind[], some: DocumentKind[]): boolean =>
  kinds.some((kind) => some.includes(kind));

/** False for a paper of no known kind. */
export const isOnly = (kinds: DocumentKind[], some: DocumentKind[]): boolean =>
  kinds.length > 0 && kinds.every((kind) => some.includes(kind));

/** A kind that only the file's name or slot told may lie on any page. */
export const kindsOn = (
  { kinds, pagesByKind }: { kinds: DocumentKind[]; pagesByKind?: Partial<Record<DocumentKind, number[]>> },
  page: number,
): DocumentKind[] => kinds.filter((kind) => pagesByKind?.[kind]?.includes(page) ?? true);
