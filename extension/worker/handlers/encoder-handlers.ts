import { fromBase64 } from '@exodus/bytes/base64.js';
import { ENCODER_FILES, type EncoderFile } from '@shared/meaning/encoder-files';
import { idsOf } from '@shared/vocabulary/catalogue';
import * as z from 'zod';
import { fileId } from '../../files/file-id';
import { DeskError } from '../../messages/answer';
import { handle } from '../../messages/handler';
import { callService } from '../service';
import { encoderStore } from '../store/store';

async function keep(file: EncoderFile): Promise<void> {
  const { sha256 } = ENCODER_FILES[file];
  if (await encoderStore.files.where(':id').equals(sha256).count()) return;
  const { base64 } = await callService('encoderFile', { file });
  const bytes = new Uint8Array(fromBase64(base64));
  if ((await fileId(bytes)) !== sha256) {
    throw new DeskError('The sentence encoder arrived damaged from the service.');
  }
  await encoderStore.files.put(bytes.buffer, sha256);
}

export const encoderHandlers = {
  /** The files are too large for a message, so the panel takes them from the store. */
  keepEncoder: handle(['panel'], z.null(), async () => {
    for (const file of idsOf(ENCODER_FILES)) await keep(file);
  }),
};
