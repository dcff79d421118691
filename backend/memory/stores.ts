import type { Ledger } from '../platform/database/ledger';
import type { DataFolder } from '../platform/folder/data-folder';
import type { Memory } from './memory';

/** The record, and the memory over it. */
export interface Stores {
  ledger: Ledger;
  memory: Memory;
}

/** A data folder with its memory. */
export type DeskData = DataFolder & Stores;
