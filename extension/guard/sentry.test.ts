// @vitest-environment jsdom
import { expect, onTestFinished, test, vi } from 'vitest';
import { Sentry } from './sentry';

vi.mock('webextension-polyfill', () => ({ default: {} }));

test('an upload that is answered before the guard has loaded reaches it with its body', () => {
  const duty = new AbortController();
  onTestFinished(() => duty.abort());
  const sentry = new Sentry(duty.signal, () => false);
  sentry.left({ id: 1, parts: [{ name: 'a.pdf', size: 9 }] });
  expect([1, 2].map((id) => sentry.answered({ id, status: 200 }))).toEqual([true, false]);
  sentry.answered({ id: 1, status: 200, body: '{"ok":false}' });
  const guard = { left() {}, answered: vi.fn(), clerk: { refresh() {} } };
  sentry.post(guard);
  expect(guard.answered).toHaveBeenLastCalledWith({ id: 1, status: 200, body: '{"ok":false}' });
});
