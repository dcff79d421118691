import type { Claim, ClaimField } from '../claims/claim';
import type { DocumentKind } from '../vocabulary/document-kinds';

/** Where a value came from, so that the clerk can see it and correct it. */
interface Source {
  /** The words that were read. */
  quote: string;
  sure: boolean;
  /** Who gave like words this meaning. */
  taughtBy?: string;
}

/** A document that the portal shows as uploaded or received. */
export interface ListedDocument {
  label: string;
  fileName: string | null;
  kinds: DocumentKind[];
  /** Where the portal offers it, if it links to it. */
  url: string | null;
}

/** Plain data: it crosses from the page to the panel as JSON. */
export interface ReadClaim {
  claim: Claim;
  sources: Partial<Record<ClaimField, Source>>;
  documents: ListedDocument[];
}

/** What a page or letter gave. No claims and no `unread` means that it was read, and holds none. */
export interface Reading {
  claims: ReadClaim[];
  /** Why claims that it seems to hold could not be read, wholly or in part, in words for the clerk. */
  unread: string | null;
}
