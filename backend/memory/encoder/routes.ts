import type { encoderApi } from '@shared/api/encoder';
import { InputError } from '@shared/input-error';
import type { Routes } from '../../platform/calls/route';
import { Refusal } from '../../platform/refusal';
import { encoderFile } from './encoder-folder';

export const encoderRoutes: Routes<typeof encoderApi> = {
  async encoderFile({ input: { file }, service }) {
    const bytes = await encoderFile(file, process.env).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      service.log.warn(`No sentence encoder. ${error.message}`);
      throw new Refusal(404, 'The service has no sentence encoder. Ask whoever runs it to run `claimshield doctor`.');
    });
    return { base64: bytes.toString('base64') };
  },
};
