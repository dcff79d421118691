/** Portals take 5 to 10 MB a file, and a whole merged case file is a few times that. */
export const MAX_FILE_BYTES = 50 * 1024 * 1024;
export const MAX_TEXT_BYTES = 5 * 1024 * 1024;
export const MAX_PAGES = 500;
/** Over a file and its attachments. OCR takes a few seconds a page. */
export const MAX_SCANNED_PAGES = 120;
/** Above the largest phone cameras' 108 megapixels. */
export const MAX_IMAGE_PIXELS = 120_000_000;
/** For each step of reading: opening a file, or one page of it. */
export const STEP_TIME_LIMIT_MS = 120_000;
/** The long side of a page as OCR gets it: A4 at about 200 dots an inch. */
export const SCAN_LONG_SIDE = 2400;
/** Over a mail and all the mails forwarded in it, without logos. */
export const MAX_ATTACHMENTS = 50;
/** A mail in a mail in a mail. */
export const MAX_FORWARDS = 5;
/** The text and formatting of a Word file, once unpacked: about 300 pages. */
export const MAX_WORD_XML_BYTES = 10 * 1024 * 1024;
/** Old portals leave a tag open on every row. */
export const MAX_MARKUP_DEPTH = 1500;
