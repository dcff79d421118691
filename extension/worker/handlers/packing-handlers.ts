import * as z from 'zod';
import { askReaderTo } from '../../files/ask-reader';
import { packingJobs } from '../../files/packing-job';
import { handle } from '../../messages/handler';
import { loadIntoFrame } from '../portals';

export const packingHandlers = {
  openFixer: handle(['portal'], z.null(), (_, sender) => loadIntoFrame('fixer', sender)),
  openPapers: handle(['portal'], packingJobs.open, (job) => askReaderTo('open', job)),
  fitPages: handle(['portal'], packingJobs.fit, (job) => askReaderTo('fit', job)),
  closePapers: handle(['portal'], packingJobs.close, (job) => askReaderTo('close', job)),
};
