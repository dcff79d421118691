import { useGo } from '../desk/navigation';
import { Button } from '../parts/Button';

export function ImportRegister() {
  const go = useGo();
  return <Button onClick={() => go({ settings: 'register' })}>Import your register</Button>;
}
