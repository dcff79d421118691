import msgreader from '@kenjiuno/msgreader';
import { decodeHtml } from '../decode-text';
import { unreadFormat } from '../file-type';
import { isMailFurniture, type Mail, mailText } from './mail';

/** Node hands over this CommonJS module whole, and bundlers hand over its default export. */
const MsgReader = (msgreader as unknown as { default?: typeof msgreader }).default ?? msgreader;

/** An e-mail as Outlook saves it. */
export function readMsg(bytes: Uint8Array): Mail {
  const reader = new MsgReader(new Uint8Array(bytes).buffer);
  const mail = reader.getFileData();
  const { subject, body, html, attachments = [] } = mail;
  // Older Office files, and newer ones with a password, come in the same container.
  if (!mail.messageClass && !subject && !body) throw unreadFormat('older Word or Excel, or locked with a password');
  return {
    text: mailText({
      from: [mail.senderName, mail.senderSmtpAddress ?? mail.senderEmail],
      sentAt: mail.clientSubmitTime ?? mail.messageDeliveryTime,
      subject,
      html: html ? decodeHtml(html) : mail.bodyHtml,
      text: body,
    }),
    attachments: attachments
      .filter(({ fileName = '', attachMimeTag }) => !isMailFurniture(fileName, attachMimeTag))
      .map((attachment) => ({
        name: attachment.fileName ?? attachment.name ?? 'with no name',
        // A link to a file on a server has no content.
        bytes:
          attachment.contentLength || attachment.innerMsgContent
            ? reader.getAttachment(attachment).content
            : new Uint8Array(),
        isInline: Boolean(attachment.attachmentHidden || attachment.pidContentId),
      })),
  };
}
