import { type Endpoint, endpointOf } from '../model/endpoint';
import type { Program, Setting } from './child';
import { embeddingSettings } from './embeddings';
import { pythonIn } from './python';

const HEALTH_TIMEOUT_MS = 10_000;

const FIXED_SETTINGS = {
  HOST: '127.0.0.1',
  TENANT_EXTENSION: 'hindsight_api.extensions.builtin.tenant:ApiKeyTenantExtension',
  DB_POOL_MIN_SIZE: '2',
  DB_POOL_MAX_SIZE: '20',
  // Results are ordered by cosine here, so no reranking model is loaded, and the clock stays out of it.
  RERANKER_PROVIDER: 'rrf',
  RERANKER_MAX_CANDIDATES: '1000',
  DECISION_MODEL_PROVIDER: 'none',
  RECENCY_DECAY_FUNCTION: 'none',
  ENABLE_TEMPORAL_RETRIEVAL: 'false',
  ENABLE_GRAPH_RETRIEVAL: 'false',
  ENABLE_TEXT_SEARCH: 'false',
  // A vector index looks at the nearest few thousand before it filters by tag, and so loses wins. Without one, all count.
  VECTOR_INDEX_MIN_ROWS: '1000000',
  WORKER_ID: 'claimshield',
  MCP_ENABLED: 'false',
  ENABLE_FILE_UPLOAD_API: 'false',
  // Either of these would keep copies of claim text.
  LOG_LEVEL: 'warning',
  LLM_TRACE_ENABLED: 'false',
};

/** Without these, the server's libraries call out when they load, or obey a stray `.env` file. */
const KEEP_TO_ITSELF = {
  PYTHON_DOTENV_DISABLED: '1',
  LITELLM_LOCAL_MODEL_COST_MAP: 'True',
  HF_HUB_OFFLINE: '1',
  ORT_DISABLE_TELEMETRY: '1',
};

/** The model only reflects. Texts are still kept word for word, so cosines are the same with it and without. */
const modelSettings = (endpoint: Endpoint | null): Record<string, string> =>
  endpoint
    ? {
        LLM_PROVIDER: 'openai',
        LLM_BASE_URL: endpoint.url,
        LLM_MODEL: endpoint.model,
        LLM_API_KEY: endpoint.key ?? 'none',
        LLM_MAX_RETRIES: '1',
        SKIP_LLM_VERIFICATION: 'true',
        RETAIN_EXTRACTION_MODE: 'chunks',
        ENABLE_OBSERVATIONS: 'false',
      }
    : { LLM_PROVIDER: 'none' };

export function hindsightServer(
  home: string,
  { port, apiKey, databaseUrl }: { port: number; apiKey: string; databaseUrl: string },
  setting: Setting,
): Program {
  const settings = {
    ...FIXED_SETTINGS,
    ...embeddingSettings(home),
    ...modelSettings(endpointOf(setting.env)),
    PORT: String(port),
    TENANT_API_KEY: apiKey,
    DATABASE_URL: databaseUrl,
  };
  const inherited = Object.keys(setting.env).filter((name) => name.startsWith('HINDSIGHT_'));
  return {
    command: pythonIn(home),
    args: ['-I', '-X', 'utf8', '-c', 'from hindsight_api.main import main; main()'],
    env: {
      ...Object.fromEntries(inherited.map((name) => [name, undefined])),
      ...Object.fromEntries(Object.entries(settings).map(([name, value]) => [`HINDSIGHT_API_${name}`, value])),
      ...KEEP_TO_ITSELF,
    },
  };
}

export async function isHealthy(url: string): Promise<boolean> {
  const response = await fetch(`${url}/health`, { signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS) }).catch(() => null);
  await response?.body?.cancel();
  return response?.ok ?? false;
}
