import { managedPolicy } from '../messages/managed-policy';
import { remember } from './store/store';

/** The first read of a policy can take seconds, so its address is copied to where every call already looks. */
export async function applyPolicy(): Promise<void> {
  const { serviceUrl } = await managedPolicy();
  if (serviceUrl) await remember('serviceUrl', serviceUrl);
}
