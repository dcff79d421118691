import { FIELD_FORMS, showField } from '@shared/claims/claim-fields';
import { POINTER_TARGETS } from '@shared/reading/profile';
import type { ReadClaim, Reading } from '@shared/reading/reading';
import { idsOf } from '@shared/vocabulary/catalogue';
import { examplesIn } from '../reading/desks-examples';
import { publicReading } from '../reading/public-reading';
import { readClaims } from '../reading/read-claims';
import { withGrounds } from '../reading/with-grounds';
import { eachFile } from '../terminal/each-file';
import { type Options, print } from '../terminal/options';

function describeClaim({ claim, sources }: ReadClaim): string {
  const lines = idsOf(FIELD_FORMS).flatMap((field) => {
    const shown = field !== 'claimNumber' && field !== 'denialText' && showField(claim, field);
    return shown
      ? `    ${POINTER_TARGETS[field].name.padEnd(17)}${shown}${sources[field]?.sure === false ? ' (unsure)' : ''}`
      : [];
  });
  return [`  Claim ${claim.claimNumber ?? 'without a number'}`, ...lines].join('\n');
}

function describe(file: string, { claims, unread }: Reading): string {
  const rest = unread ? [`  Not read: ${unread}`] : claims.length === 0 ? ['  No claim found.'] : [];
  return [file, ...claims.map(describeClaim), ...rest].join('\n');
}

export async function read(files: string[], options: Options & { live: boolean }): Promise<void> {
  const examples = await examplesIn(options);
  const browser = options.live ? await (await import('../reading/read-live')).LiveReader.start() : null;
  try {
    await eachFile(files, async (file) => {
      const reading = await withGrounds(await (browser ? browser.read(file) : readClaims(file)), examples);
      print(options, { file, ...publicReading(reading) }, () => describe(file, reading));
    });
  } finally {
    await browser?.close();
  }
}
