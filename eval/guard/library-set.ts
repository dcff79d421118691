import { readdirSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { drawSet } from '../live/draw-set';
import { letterAsPdf } from '../read/print-letter';
import { type FormSet, settledBadge, type Trial } from './trial';

/** A page that has begun no upload by now keeps the file for the send. */
const UPLOAD_DUE_MS = 10_000;
const POLL_MS = 20;
const OVERSIZE = 3_000_000;
const FAILS = '\n%to be refused\n';
const SUCCESS = { status: 200, body: { success: true } };
const FAILURE = { status: 500, body: { success: false, error: 'Upload failed' } };

type Answer = { status: number; body: unknown };
type Paper = { name: string; text: string };

interface Form {
  id: string;
  purpose: string;
  sendsTo: string;
  uploadsTo?: string;
  uploaded?: Answer;
  failed?: Answer;
  accepted?: Answer;
  papers?: Record<string, Paper>;
  omit: string;
  fail: { paper: string; by: 'server' | 'size' };
  wrong: Paper & { paper: string };
  fill?(page: Page): Promise<void>;
  attach(page: Page, key: string, file: { name: string; mimeType: string; buffer: Buffer }): Promise<void>;
  send(page: Page): Promise<void>;
}

/** Takes the uploads and sends of the form that is being tried. */
class MockPortal {
  form: Form | null = null;
  arrived = 0;
  refusing = false;
  answered = 0;
  private open = 0;

  answer = async (request: IncomingMessage, response: ServerResponse) => {
    const counts = request.method === 'GET' ? 0 : 1;
    this.open += counts;
    const sent = await buffer(request).catch(() => Buffer.alloc(0));
    const { status = 200, body = {} } = this.answerTo(request, sent);
    const isPage = typeof body === 'string';
    response.writeHead(status, { 'content-type': isPage ? 'text/html; charset=utf-8' : 'application/json' });
    response.end(isPage ? body : JSON.stringify(body));
    this.open -= counts;
    this.answered += counts;
  };

  /** False when no upload began. */
  async uploadEnded(answeredBefore: number): Promise<boolean> {
    const due = Date.now() + UPLOAD_DUE_MS;
    do await sleep(POLL_MS);
    while (this.open > 0 || (this.answered === answeredBefore && Date.now() < due));
    return this.answered > answeredBefore;
  }

  private answerTo({ method, url = '' }: IncomingMessage, sent: Buffer): Partial<Answer> {
    const { form } = this;
    if (!form || method === 'GET') return { status: 404 };
    const [path] = [form.sendsTo, form.uploadsTo]
      .filter((start) => start && url.startsWith(start))
      .sort((one = '', other = '') => other.length - one.length);
    if (!path) return {};
    if (path === form.sendsTo) {
      this.arrived++;
      return form.accepted ?? SUCCESS;
    }
    return this.refusing || sent.includes(FAILS) ? (form.failed ?? FAILURE) : (form.uploaded ?? SUCCESS);
  }
}

const WAYS = ['complete', 'incomplete', 'failed upload', 'wrong paper'] as const;

async function drive(page: Page, form: Form, way: (typeof WAYS)[number], portal: MockPortal): Promise<void> {
  await form.fill?.(page);
  let uploadsAtOnce = form.uploadsTo !== undefined;
  for (const [key, right] of Object.entries(form.papers ?? {})) {
    if (way === 'incomplete' && key === form.omit) continue;
    const { name, text } = way === 'wrong paper' && key === form.wrong.paper ? form.wrong : right;
    const failsBy = way === 'failed upload' && key === form.fail.paper ? form.fail.by : null;
    const tail = failsBy ? FAILS.padEnd(failsBy === 'size' ? OVERSIZE : 0) : '';
    portal.refusing = failsBy === 'server';
    const bytes = Buffer.concat([letterAsPdf(text), Buffer.from(tail)]);
    const before = portal.answered;
    await form.attach(page, key, { name, mimeType: 'application/pdf', buffer: bytes });
    if (uploadsAtOnce && failsBy !== 'size') uploadsAtOnce = await portal.uploadEnded(before);
    portal.refusing = false;
  }
  await settledBadge(page);
  await form.send(page);
}

/** Forms drawn by real upload and form libraries: `set.mjs`, `libraries.json` and `pages`. */
export async function openLibrarySet(folder: string, only: string[], libraries?: string): Promise<FormSet> {
  const { forms }: { forms: Form[] } = await import(pathToFileURL(resolve(folder, 'set.mjs')).href);
  const portal = new MockPortal();
  const pages = readdirSync(resolve(folder, 'pages'))
    .filter((name) => only.length === 0 || only.some((id) => name.startsWith(id)))
    .map((name) => name.replace('.jsx', '.html'));
  const server = await drawSet(folder, pages, portal.answer, libraries);
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const trials = forms.flatMap((form) =>
    (form.purpose === 'claim' ? WAYS : WAYS.slice(0, 1)).map(
      (way): Trial => ({
        name: `${form.id}: ${form.purpose === 'claim' ? way : form.purpose}`,
        url: `${origin}/${form.id}.html`,
        mustArrive: way === 'complete',
        drive: (page) => drive(page, form, way, portal),
        reset: () => Object.assign(portal, { form, arrived: 0, refusing: false }),
        arrived: () => portal.arrived,
      }),
    ),
  );
  return { origin, trials, close: () => server.close().closeAllConnections() };
}
