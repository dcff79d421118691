import type { EndpointName, InputOf, OutputOf } from '@shared/api/endpoints';
import type { Topic } from '@shared/api/events';
import {
  keepPreviousData,
  MutationCache,
  QueryClient,
  type UseQueryOptions,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { askWorker } from '../../messages/ask-worker';
import { paceReading } from '../../messages/pace-reading';
import { toast } from './toasts';

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: { topics: Topic[] };
    mutationMeta: { showsOwnError: boolean };
  }
}

/** The browser's own idea of being online says nothing about a service on this PC or in this building. */
export const queries = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
  mutationCache: new MutationCache({
    onError: (error, _input, _context, { meta }) => meta?.showsOwnError || toast(error.message, 'bad'),
  }),
});

/** Asks again for everything on screen that a topic touches, or that any does. */
export const refresh = (topic?: Topic) =>
  queries.invalidateQueries({ predicate: ({ meta }) => meta !== undefined && (!topic || meta.topics.includes(topic)) });

/** Asks again for whatever on screen shows this case. */
const refreshCase = (caseId: string) =>
  queries.invalidateQueries({
    type: 'active',
    predicate: ({ meta, queryKey, state }) =>
      meta !== undefined && JSON.stringify([queryKey, state.data]).includes(caseId),
  });

export const refreshSoon = paceReading((topic, caseId) => (caseId ? refreshCase(caseId) : refresh(topic)));

/** A call that changes nothing and whose answer is not kept. */
export const ask = <Name extends EndpointName>(name: Name, input: InputOf<Name>) =>
  askWorker('callService', { name, input }) as Promise<OutputOf<Name>>;

/** A change. What is on screen is up to date by the time it resolves, whether it went through or was refused. */
export const send = <Name extends EndpointName>(name: Name, input: InputOf<Name>) => ask(name, input).finally(refresh);

/** A change that may wait in the outbox while the service is away. */
export const sendWhenPossible = <Name extends EndpointName>(name: Name, input: InputOf<Name>) =>
  askWorker('enqueue', { name, input });

/** The service's answer; while it is away, its last one under this key. */
export const read = <Name extends EndpointName>(name: Name, input: InputOf<Name>, key?: string) =>
  askWorker('readService', { name, input, key }) as Promise<OutputOf<Name>>;

type Options<Value> = Pick<UseQueryOptions<Value>, 'enabled' | 'placeholderData' | 'refetchInterval'>;

/** Reads from the service, and again whenever an event of one of the topics arrives. */
export const useRead = <Name extends EndpointName>(
  name: Name,
  input: InputOf<Name>,
  topics: Topic[],
  options?: Options<OutputOf<Name>>,
) => useQuery({ queryKey: [name, input], queryFn: () => read(name, input), meta: { topics }, ...options });

/** The same for an answer that names patients, which is kept nowhere once it is off the screen. */
export const useAsk = <Name extends EndpointName>(
  name: Name,
  input: InputOf<Name>,
  topics: Topic[],
  options?: Options<OutputOf<Name>>,
) =>
  useQuery<OutputOf<Name>>({
    queryKey: [name, input],
    queryFn: () => ask(name, input),
    meta: { topics },
    placeholderData: keepPreviousData,
    gcTime: 0,
    ...options,
  });

/** For a button: `busy` while the work runs, and a toast if it fails. */
export function useAction(work: () => unknown) {
  const { mutate, isPending } = useMutation({ mutationFn: async () => work() });
  return { onClick: () => mutate(), busy: isPending };
}
