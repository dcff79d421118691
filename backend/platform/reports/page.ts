import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@shared/input-error';
import { formatDay } from '@shared/text/dates';

/** Text that is already safe to put in a page. Only `html` makes it. */
export interface Markup {
  markup: string;
}
type Content = string | number | Markup | Content[];

const markupOf = (content: Content): string => {
  if (Array.isArray(content)) return content.map(markupOf).join('');
  return typeof content === 'object'
    ? content.markup
    : `${content}`.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
};

/** Escapes every value, so that a claim's text stays text. */
export const html = (parts: TemplateStringsArray, ...values: Content[]): Markup => ({
  markup: parts.map((part, at) => part + markupOf(values[at] ?? '')).join(''),
});

export const table = (headers: string[], rows: Content[][]): Markup =>
  rows.length === 0
    ? html`<p class="muted">None.</p>`
    : html`<div class="wide" tabindex="0"><table><thead><tr>${headers.map((header) => html`<th scope="col">${header}</th>`)}</tr></thead>
<tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`)}</tbody></table></div>`;

/** `2026-08` → `Aug 2026`. */
export const monthName = (month: string): string => formatDay(`${month}-01`).slice(2);

const STYLE = html`
:root { color-scheme: light dark; --text: #16212a; --muted: #53616c; --line: #d9dfe3; --page: #fff; --good: #0b6b63; --bad: #b3541e }
@media (prefers-color-scheme: dark) { :root { --text: #e8eef1; --muted: #a5b3bd; --line: #33414a; --page: #11171b; --good: #5ad0c2; --bad: #f3b06c } }
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; color: var(--text); background: var(--page) }
h2 { margin-top: 2.2rem; font-size: 1.15rem }
.muted { color: var(--muted) }
.wide { overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .35rem .9rem .35rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
th { color: var(--muted); font-size: .85rem; vertical-align: bottom }
td:not(:last-child) { white-space: nowrap }
svg { width: 100%; font-size: 12px } svg text { fill: var(--muted) } svg line { stroke: var(--line) }
.good { color: var(--good) } .bad { color: var(--bad) }`;

/** A whole page that loads nothing and runs nothing. */
export const page = (title: string, body: Markup): string =>
  html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${STYLE}</style></head>
<body><main><h1>${title}</h1>${body}</main></body></html>
`.markup;

/** A chart as a file of its own, in the page's colours. */
export const picture = ({ markup }: Markup): string =>
  markup.replace('>', `><style>${STYLE.markup} svg { font-family: sans-serif; background: var(--page) }</style>`);

const unwritable = (folder: string) => (error: NodeJS.ErrnoException) => {
  throw new InputError(`${folder}: the report cannot be written there (${error.code}). Choose another folder.`);
};

/** Makes the folder now, so that a long replay does not end in a bad path. Returns the function that writes the page. */
export async function prepareReport(folder: string, name: string) {
  await mkdir(folder, { recursive: true }).catch(unwritable(folder));
  return async (content: string): Promise<void> => {
    await writeFile(join(folder, name), content).catch(unwritable(folder));
    process.stderr.write(`The report is in ${join(folder, name)}\n`);
  };
}
