import { refuseInsecureUrl } from '../../platform/tls-rule';

/** Where the optional language model answers: any server that speaks OpenAI's chat completions. */
export interface Endpoint {
  /** Up to and including the version, such as `http://127.0.0.1:8080/v1`. */
  url: string;
  model: string;
  key: string | null;
}

/** A server that holds one model, as llama.cpp does, ignores the name. */
const ANY_MODEL = 'default';

export function endpointOf(env: NodeJS.ProcessEnv): Endpoint | null {
  const url = env.CLAIMSHIELD_MODEL_URL?.trim().replace(/(\/chat\/completions)?\/?$/, '');
  if (!url) return null;
  refuseInsecureUrl('model', url, env);
  const isBareHost = URL.canParse(url) && new URL(url).pathname === '/';
  return {
    url: isBareHost ? `${url}/v1` : url,
    model: env.CLAIMSHIELD_MODEL || ANY_MODEL,
    key: env.CLAIMSHIELD_MODEL_KEY || null,
  };
}
