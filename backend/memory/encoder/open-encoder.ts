import type { Encoder } from '@shared/meaning/encoder';
import { openMiniLm } from '@shared/meaning/mini-lm';
import * as runtime from 'onnxruntime-web';
import { encoderFile } from './encoder-folder';

/** Fails with an `InputError` that names the cause when the encoder's files cannot be had. */
export async function openEncoder(env: NodeJS.ProcessEnv = process.env): Promise<Encoder> {
  const tokenizer = await encoderFile('tokenizer', env);
  return openMiniLm(runtime, { tokenizer, weights: await encoderFile('weights', env) });
}
