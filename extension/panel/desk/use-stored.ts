import { useEffect, useState } from 'react';
import browser from 'webextension-polyfill';

/** A live value of `storage.local`, where the worker keeps what page scripts also need. `undefined` until it is read. */
export function useStored<Value>(key: string): Value | null | undefined {
  const [value, setValue] = useState<Value | null>();
  useEffect(() => {
    const load = () => browser.storage.local.get(key).then((found) => setValue((found[key] as Value) ?? null));
    const onChanged = (changes: object) => key in changes && load();
    void load();
    browser.storage.local.onChanged.addListener(onChanged);
    return () => browser.storage.local.onChanged.removeListener(onChanged);
  }, [key]);
  return value;
}
