import type { Encoder } from '@shared/meaning/encoder';
import { ENCODER_FILES, type EncoderFile } from '@shared/meaning/encoder-files';
import { openMiniLm } from '@shared/meaning/mini-lm';
import wasm from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import * as runtime from 'onnxruntime-web/wasm';
import { askWorker } from '../../messages/ask-worker';
import { encoderStore } from '../../worker/store/store';

async function kept(file: EncoderFile): Promise<Uint8Array> {
  const bytes = await encoderStore.files.get(ENCODER_FILES[file].sha256);
  if (!bytes) throw new Error('The browser did not keep the sentence encoder.');
  return new Uint8Array(bytes);
}

async function open(): Promise<Encoder> {
  await askWorker('keepEncoder', null);
  runtime.env.wasm.wasmPaths = { wasm };
  return openMiniLm(runtime, { weights: await kept('weights'), tokenizer: await kept('tokenizer') });
}

let opening: Promise<Encoder> | null = null;

/** Opened once for the panel. After a failure the next call tries again, as the service may be back. */
export function panelEncoder(): Promise<Encoder> {
  opening ??= open().catch((error) => {
    opening = null;
    throw error;
  });
  return opening;
}
