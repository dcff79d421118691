import * as z from 'zod';
import { ENCODER_FILES } from '../meaning/encoder-files';
import { idsOf } from '../vocabulary/catalogue';
import { endpoint, file, SIGNED_IN } from './endpoint';

export const encoderApi = {
  encoderFile: endpoint({
    route: 'GET /encoder/{file}',
    summary: "One of the sentence encoder's files, which the service fetches from the model hub when first asked",
    who: SIGNED_IN,
    input: z.object({ file: z.enum(idsOf(ENCODER_FILES)) }),
    output: file,
    isSlow: true,
  }),
};
