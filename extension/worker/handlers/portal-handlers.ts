import * as z from 'zod';
import { handle } from '../../messages/handler';
import { loadIntoFrame, switchOff, switchOn } from '../portals';

const origin = z.url({ protocol: /^https?$/ }).transform((url) => new URL(url).origin);

export const portalHandlers = {
  switchOnPortal: handle(['panel'], origin, switchOn),
  switchOffPortal: handle(['panel'], origin, switchOff),
  /** A page pays only for what it uses: the first script asks for the others once it has found a claim or a form. */
  loadScript: handle(['portal'], z.enum(['reader', 'badge']), (name, sender) => loadIntoFrame(name, sender)),
};
