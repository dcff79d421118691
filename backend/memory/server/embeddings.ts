import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MINI_LM } from '@shared/meaning/encoder-files';
import { mustRun } from './child';
import type { Piece } from './install';
import { pythonIn } from './python';

/** Hindsight's thresholds are calibrated on the full weights. Others need new ones, and a `reindex`. */
const WEIGHTS = 'onnx/model.onnx';
const FILES = [WEIGHTS, 'config.json', 'tokenizer.json', 'tokenizer_config.json', 'special_tokens_map.json'];

// The hub's own client follows a site's proxy, mirror and certificate settings, and resumes a broken download.
const DOWNLOAD = `
import os, shutil, sys
from huggingface_hub import hf_hub_download
name, revision, folder, *files = sys.argv[1:]
for file in files:
    target = os.path.join(folder, file)
    os.makedirs(os.path.dirname(target), exist_ok=True)
    shutil.copyfile(hf_hub_download(name, file, revision=revision), target)
`;

const folderIn = (home: string) => join(home, 'embeddings');

export const embeddingsPiece = (home: string): Piece => ({
  name: 'the MiniLM embedding model',
  folder: folderIn(home),
  version: MINI_LM.revision,
  isPresent: () => FILES.every((file) => existsSync(join(folderIn(home), file))),
  async install(setting) {
    const args = ['-I', '-c', DOWNLOAD, MINI_LM.name, MINI_LM.revision, folderIn(home), ...FILES];
    await mustRun({ command: pythonIn(home), args, env: { HF_HUB_DISABLE_TELEMETRY: '1' } }, setting);
  },
});

export const embeddingSettings = (home: string): Record<string, string> => ({
  EMBEDDINGS_PROVIDER: 'onnx',
  EMBEDDINGS_ONNX_MODEL_ID: MINI_LM.name,
  EMBEDDINGS_ONNX_MODEL_PATH: join(folderIn(home), WEIGHTS),
  EMBEDDINGS_ONNX_TOKENIZER_NAME_OR_PATH: folderIn(home),
  EMBEDDINGS_ONNX_DIMENSIONS: '384',
  EMBEDDINGS_ONNX_POOLING: 'mean',
  EMBEDDINGS_ONNX_NORMALIZE: 'true',
  EMBEDDINGS_ONNX_MAX_TOKENS: '256',
  // Left unset, these add the prefixes of another family of models.
  EMBEDDINGS_ONNX_QUERY_PREFIX: '',
  EMBEDDINGS_ONNX_PASSAGE_PREFIX: '',
});
