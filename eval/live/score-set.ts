import type { AddressInfo } from 'node:net';
import { publicReading } from '../../backend/cli/reading/public-reading';
import { LiveReader } from '../../backend/cli/reading/read-live';
import { withGrounds } from '../../backend/cli/reading/with-grounds';
import { describeScore, expectedOf, missesOf, type Score } from '../read/score';
import { drawSet } from './draw-set';
import { readerScript } from './reader-script';

type Fields = Record<string, unknown>;
type Label = { file: string; claims: Fields[]; more?: boolean };

export interface LiveScore extends Score {
  /** Claims that were not read, on a page that did not say so. */
  lostSilently: string[];
  /** Pages that were read whole and right, and still said that something was unread. */
  falseAlarms: string[];
}

/** Most of a page's time goes in waiting for it to settle. */
const PAGES_AT_ONCE = 2;

function scorePage({ file, claims, more }: Label, found: Fields[], unread: string | undefined): LiveScore {
  const numbers = new Set(found.map(({ claimNumber }) => claimNumber));
  const isFound = ({ claimNumber }: Fields) => numbers.has(claimNumber);
  // A virtual list draws an unbroken run of its rows, so a row that is missing inside that run is a miss.
  const drawn = more ? claims.slice(0, Math.max(claims.findLastIndex(isFound), 0) + 1) : claims;
  const misses = missesOf(file, drawn, found);
  const lost = Math.max(claims.length - found.length, 0);
  return {
    files: 1,
    fields: drawn.flatMap(Object.keys).length,
    misses,
    lostSilently: unread
      ? []
      : claims
          .filter((claim) => !isFound(claim))
          .slice(0, lost)
          .map(({ claimNumber }) => `${file} ${claimNumber}`),
    falseAlarms: unread && lost === 0 && misses.length === 0 ? [`${file}: ${unread}`] : [],
  };
}

/** Scores `read --live` on a labelled set of pages, or on those of them whose names hold `only`. */
export async function scoreSet(folder: string, only = ''): Promise<LiveScore> {
  const labels: Label[] = (await expectedOf(folder)).filter(({ file }) => file.includes(only));
  const server = await drawSet(
    folder,
    labels.map(({ file }) => file),
  );
  const reader = await LiveReader.start(await readerScript());
  const scores: LiveScore[] = [];
  const waiting = labels.entries();
  const readOn = async () => {
    for (const [at, label] of waiting) {
      const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${label.file}`;
      const { claims, unread } = publicReading(await withGrounds(await reader.read(address)));
      scores[at] = scorePage(label, claims, unread);
    }
  };
  try {
    await Promise.all(Array.from({ length: PAGES_AT_ONCE }, readOn));
  } finally {
    await reader.close();
    server.close();
  }
  return {
    files: scores.length,
    fields: scores.reduce((sum, { fields }) => sum + fields, 0),
    misses: scores.flatMap(({ misses }) => misses),
    lostSilently: scores.flatMap(({ lostSilently }) => lostSilently),
    falseAlarms: scores.flatMap(({ falseAlarms }) => falseAlarms),
  };
}

export const describeLiveScore = (score: LiveScore): string =>
  [
    ...score.lostSilently.map((claim) => `lost silently: ${claim}`),
    ...score.falseAlarms.map((page) => `false alarm: ${page}`),
    `${describeScore(score)}, ${score.lostSilently.length} lost silently, ${score.falseAlarms.length} false alarms`,
  ].join('\n');
