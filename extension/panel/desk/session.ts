import type { Role } from '@shared/api/endpoint';
import type { Session } from '@shared/api/people';
import { createContext, use } from 'react';

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('This view is only shown to someone who is signed in.');
  return session;
}

/** For what to show. What is allowed is the service's decision. */
export const useHasRole = (role: Role): boolean => useSession().person.roles.includes(role);
