import { askReader } from '../../files/ask-reader';
import { attachmentSchema } from '../../files/attachment';
import { handle } from '../../messages/handler';

export const fileHandlers = {
  readAttachment: handle(['portal'], attachmentSchema, askReader),
};
