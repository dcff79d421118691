import type { Ledger } from '../database/ledger';
import type { Memory } from './memory';

/** The record, and the memory over it. */
export interface Stores {
  ledger: Ledger;
  memory: Memory;
}
