import { isLoopback } from '@shared/api/address';
import { useLiveQuery } from 'dexie-react-hooks';
import { askWorker } from '../../messages/ask-worker';
import { serviceUrl } from '../../worker/store/store';
import { refresh } from '../desk/service';
import { usePolicy } from '../desk/use-policy';
import { TextField } from '../parts/Field';
import { Form } from '../parts/Form';

/** People type an address as a browser takes it, with no `https://`. */
function withScheme(address: string): string {
  if (address.includes('://')) return address;
  return `${isLoopback(address.replace(/(:\d+)?\/?$/, '')) ? 'http' : 'https'}://${address}`;
}

export function ServiceAddress() {
  const url = useLiveQuery(serviceUrl);
  const preset = usePolicy()?.serviceUrl;
  if (preset) return <p>Your hospital's IT team has set the address: {preset}</p>;
  return (
    url && (
      <Form
        action="Connect"
        onSubmit={({ text }) => askWorker('setServiceUrl', withScheme(text('url').trim())).then(() => refresh())}
      >
        <TextField
          label="Address"
          name="url"
          defaultValue={url}
          hint="Your hospital's IT team can tell you this."
          required
        />
      </Form>
    )
  );
}
