import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type MemoryStatus, MemoryUnavailable } from '../hindsight/status';
import type { Setting } from './child';
import { tryLock } from './lock';

/** One of the things that the server needs, in a folder of its own. */
export interface Piece {
  name: string;
  folder: string;
  /** When this changes, the piece is installed afresh. */
  version: string;
  /** Whether its programs are still there. */
  isPresent: () => boolean;
  install: (setting: Setting) => Promise<void>;
}

const LOCK_POLL_MS = 500;
const CURE =
  'Check the internet connection and that 2 GB of disk is free; ClaimShield tries again by itself. ' +
  'Or set HINDSIGHT_URL to a Hindsight server elsewhere.';

/** Programs remember where they were installed, so a folder that has moved counts as another version. */
const receiptOf = ({ folder, version }: Piece) => ({ file: `${folder}.installed`, text: `${version}\n${folder}\n` });

function isComplete(piece: Piece): boolean {
  const { file, text } = receiptOf(piece);
  return existsSync(file) && readFileSync(file, 'utf8') === text && piece.isPresent();
}

/**
 * Installs what is missing. A piece's receipt is written last, so an interrupted install resumes at that piece, from
 * the package managers' caches.
 */
export async function install(pieces: Piece[], setting: Setting, report: (status: MemoryStatus) => void) {
  for (const [index, piece] of pieces.entries()) {
    const progress = { step: index + 1, of: pieces.length };
    const say = (doing: string) =>
      report({
        state: 'installing',
        detail: `${doing} ${piece.name} (step ${progress.step} of ${progress.of}).`,
        cure: null,
        progress,
      });
    try {
      while (!isComplete(piece)) {
        mkdirSync(dirname(piece.folder), { recursive: true });
        const release = tryLock(`${piece.folder}.lock`);
        say(release ? 'Installing' : 'Waiting for another ClaimShield to install');
        if (release) await installAfresh(piece, setting).finally(release);
        else await sleep(LOCK_POLL_MS, null, { signal: setting.signal });
      }
    } catch (error) {
      if (error instanceof MemoryUnavailable || !(error instanceof Error)) throw error;
      throw new MemoryUnavailable(`Could not install ${piece.name}: ${error.message}`, CURE);
    }
  }
}

async function installAfresh(piece: Piece, setting: Setting) {
  if (isComplete(piece)) return;
  const { file, text } = receiptOf(piece);
  for (const stale of [file, piece.folder]) rmSync(stale, { recursive: true, force: true });
  await piece.install(setting);
  if (!piece.isPresent()) throw new Error(`its programs did not appear in ${piece.folder}`);
  writeFileSync(file, text);
}
