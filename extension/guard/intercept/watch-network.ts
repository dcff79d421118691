import { ANSWER_EVENT, type Answer, describeRequest, REQUEST_EVENT } from './request';

const WATCHING = Symbol.for('claimshield.watching');
const STOPPED = 'ClaimShield stopped this request: the claim packet is not ready.';
/** Enough to reach the password box of a sign-in page. */
const MAX_ANSWER = 200_000;
const READS = /^(?:GET|HEAD|OPTIONS)$/i;

const pathOf = (url: unknown) => new URL(String(url), document.baseURI).pathname;
const redirection = (asked: unknown, answered: string) =>
  answered && pathOf(answered) !== pathOf(asked) ? pathOf(answered) : undefined;

/**
 * Runs in the page's own world, where a script's sends can be seen. It holds no rules: it asks the extension's half,
 * at once, and otherwise calls the original with the same arguments. One copy serves every later version.
 */
export function watchNetwork(): void {
  if (WATCHING in window) return;
  Object.defineProperty(window, WATCHING, { value: true });
  const dispatch = window.dispatchEvent.bind(window);

  const isCancelled = (type: string, detail: object) =>
    !dispatch(new CustomEvent(type, { detail: JSON.stringify(detail), cancelable: true }));
  const tell = (answer: Answer) => isCancelled(ANSWER_EVENT, { ...answer, body: answer.body?.slice(0, MAX_ANSWER) });
  let requests = 0;

  function isStopped(method: string, url: unknown, body: () => unknown, id?: number): boolean {
    try {
      return !READS.test(method) && isCancelled(REQUEST_EVENT, { ...describeRequest(String(url), body()), id });
    } catch {
      return false; // A fault here must never break the portal's own request.
    }
  }

  const { fetch } = window;
  window.fetch = function (this: unknown, ...call) {
    const [input, init] = call;
    const request = input instanceof Request ? input : null;
    const url = request?.url ?? input;
    const id = ++requests;
    if (isStopped(init?.method ?? request?.method ?? 'GET', url, () => init?.body, id))
      return Promise.reject(new TypeError(STOPPED));
    return fetch.apply(this, call).then(
      async (response) => {
        // An answer that the page may not read has no status.
        const status = response.status || 200;
        // The guard hears first, since the page may send the claim as soon as it has this answer.
        if (tell({ id, status })) {
          const reading = response.clone().text();
          tell({ id, status, redirectedTo: redirection(url, response.url), body: await reading.catch(() => '') });
        }
        return response;
      },
      (error) => {
        tell({ id, status: 0, body: '' });
        throw error;
      },
    );
  };

  const opened = new WeakMap<XMLHttpRequest, [method: string, url: unknown]>();
  const { open, send } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (this: XMLHttpRequest, ...call: [string, string | URL, ...unknown[]]) {
    opened.set(this, [call[0], call[1]]);
    Reflect.apply(open, this, call);
  };
  XMLHttpRequest.prototype.send = function (...call) {
    const [method = 'GET', url] = opened.get(this) ?? [];
    const id = ++requests;
    if (!isStopped(method, url, () => call[0], id)) {
      const onChange = () => {
        if (this.readyState !== this.DONE) return;
        this.removeEventListener('readystatechange', onChange, true);
        const { status, response, responseURL } = this;
        if (!tell({ id, status })) return;
        const body = typeof response === 'string' ? response : JSON.stringify(response);
        tell({ id, status, redirectedTo: redirection(url, responseURL), body });
      };
      this.addEventListener('readystatechange', onChange, true);
      return send.apply(this, call);
    }
    setTimeout(() => {
      for (const type of ['error', 'loadend']) this.dispatchEvent(new ProgressEvent(type));
    });
  };

  const { sendBeacon } = Navigator.prototype;
  Navigator.prototype.sendBeacon = function (...call) {
    return !isStopped('POST', call[0], () => call[1]) && sendBeacon.apply(this, call);
  };

  const { submit } = HTMLFormElement.prototype;
  HTMLFormElement.prototype.submit = function () {
    // By attribute, because a field named "action" hides the property.
    if (!isStopped('POST', this.getAttribute('action') ?? '', () => fieldsOf(this))) submit.call(this);
  };
}

/** Not `new FormData(form)`, which would run the page's `formdata` handlers a second time. */
export function fieldsOf(form: HTMLFormElement): FormData {
  const data = new FormData();
  for (const { name, value, files, type } of form.querySelectorAll<HTMLInputElement>('input, select, textarea')) {
    if (name && type !== 'submit') for (const one of files ?? [value]) data.append(name, one);
  }
  return data;
}
