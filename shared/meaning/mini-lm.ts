import { Tokenizer } from '@huggingface/tokenizers';
import type * as Onnx from 'onnxruntime-web';
import { dot, type Encoder } from './encoder';
import type { EncoderFiles } from './encoder-files';

/** The longest input that the model was trained on. */
const MAX_TOKENS = 256;

/** MiniLM, in this process. Node and the browser each pass their own build of the runtime. */
export async function openMiniLm(runtime: typeof Onnx, files: EncoderFiles): Promise<Encoder> {
  // More threads need a cross-origin-isolated page, and gain little on one sentence.
  runtime.env.wasm.numThreads = 1;
  const tokenizer = new Tokenizer(JSON.parse(new TextDecoder().decode(files.tokenizer)), {});
  const session = await runtime.InferenceSession.create(files.weights);
  const row = (values: number[]) => new runtime.Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);

  // One sentence a run: the quantised model scales by its whole input, so a batch would change each vector.
  return async (sentence) => {
    const ids = tokenizer.encode(sentence).ids.slice(0, MAX_TOKENS);
    const { last_hidden_state: tokens } = await session.run({
      input_ids: row(ids),
      attention_mask: row(ids.map(() => 1)),
      token_type_ids: row(ids.map(() => 0)),
    });
    const values = tokens?.data as Float32Array;
    const sum = new Float32Array(values.length / ids.length);
    values.forEach((value, at) => {
      sum[at % sum.length] = (sum[at % sum.length] ?? 0) + value;
    });
    const length = Math.sqrt(dot(sum, sum));
    return sum.map((value) => value / length);
  };
}
