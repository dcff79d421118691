import { randomUUID } from 'node:crypto';
import { deniedClaim } from '../denied-claim';

export type Post = (path: string, body: object, key: string) => Promise<{ id: string }>;

/** An export is a new audit entry each time, so nothing but its delivery key keeps it from doubling. */
const ROUND = ['case', 'note', 'export'] as const;
export type Kind = (typeof ROUND)[number];

/** A clerk who goes through the same round over and over, and moves on only when a write is acknowledged. */
export class Writer {
  readonly acknowledged: { kind: Kind; key: string }[] = [];
  private caseId = '';
  private editId = randomUUID();

  constructor(readonly name: string) {}

  async next(post: Post): Promise<void> {
    const step = this.acknowledged.length;
    const [kind, key] = [ROUND[step % ROUND.length] as Kind, `${this.name}${step}`];
    if (kind === 'case') this.caseId = (await post('/cases', { read: deniedClaim(key), enclosures: [] }, key)).id;
    else if (kind === 'export') await post('/register/export', { format: 'jsonl' }, key);
    else await post(`/cases/${this.caseId}/work`, { editId: this.editId, edit: { type: 'note', text: key } }, key);
    this.editId = randomUUID();
    this.acknowledged.push({ kind, key });
  }
}

class WrongAnswer extends Error {}

export const posting =
  (url: string, token: string): Post =>
  async (path, body, key) => {
    const headers = { authorization: `Bearer ${token}`, 'idempotency-key': key };
    const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!response.ok) throw new WrongAnswer(`${path} answered ${response.status}: ${await response.text()}`);
    return response.json();
  };

export async function untilCut(writer: Writer, post: Post): Promise<void> {
  try {
    for (;;) await writer.next(post);
  } catch (error) {
    if (error instanceof WrongAnswer) throw error;
  }
}
