// @vitest-environment jsdom
import { expect, onTestFinished, test, vi } from 'vitest';
import { onNextRedraw } from './watch-redraw';

Element.prototype.openOrClosedShadowRoot = null;

test("tells, once, when a script fills a form's boxes with another patient", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  document.body.innerHTML = '<input name="patient" readonly value="Sample Devi"><input type="password">';
  const [patient, password] = document.querySelectorAll('input');
  const told = vi.fn();
  onNextRedraw(told);
  password.value = 'secret';
  vi.advanceTimersByTime(5000);
  expect(told).not.toHaveBeenCalled();
  patient.value = 'Sample Kumar';
  vi.advanceTimersByTime(5000);
  expect(told).toHaveBeenCalledOnce();
});
