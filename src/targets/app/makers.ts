import type { Variable } from "./env-files.js";

/** A company that serves models: how to tell its addresses, and the variables that its clients read. */
interface Maker {
  hosts: RegExp;
  keys: string[];
  /** Variables for a base URL that ends in the API's version. */
  urls?: string[];
  /** Variables for a base URL to which the client adds the version. */
  origins?: string[];
  /** What to change in an app that goes to the real address all the same. */
  redirect?: string;
}

const passing = (variable: string): string =>
  `base_url=os.environ.get("${variable}") in Python, or baseURL: process.env.${variable} in JavaScript`;
const OWN_API = `use an OpenAI, Anthropic or Gemini client in this test, with ${passing("OPENAI_BASE_URL")}`;

const MAKERS: Maker[] = [
  {
    hosts: /(^|\.)openai\.com$/,
    keys: ["OPENAI_API_KEY", "OPENAI_ADMIN_KEY"],
    urls: ["OPENAI_BASE_URL", "OPENAI_API_BASE"],
  },
  {
    hosts: /(^|\.)anthropic\.com$/,
    keys: ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"],
    origins: ["ANTHROPIC_BASE_URL", "ANTHROPIC_API_URL", "ANTHROPIC_API_BASE"],
  },
  {
    hosts: /^generativelanguage\.googleapis\.com$/,
    keys: ["GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_GENAI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
    origins: ["GOOGLE_GEMINI_BASE_URL", "GEMINI_API_BASE"],
  },
  {
    hosts: /(^|[.-])aiplatform\.([\w-]+\.rep\.)?googleapis\.com$/,
    // With a dummy in place of this file's path, Google's clients do not fall back on the user's login.
    keys: ["GOOGLE_APPLICATION_CREDENTIALS", "GOOGLE_VERTEX_API_KEY"],
    origins: ["GOOGLE_VERTEX_BASE_URL"],
  },
  {
    hosts: /\.(openai|cognitiveservices|ai)\.azure\.(com|us|cn)$/,
    keys: ["AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN", "AZURE_API_KEY", "AZURE_AI_API_KEY"],
    origins: ["AZURE_OPENAI_ENDPOINT", "AZURE_API_BASE"],
  },
  {
    hosts: /^bedrock[\w-]*\.[\w-]+\.(amazonaws\.com|api\.aws)$/,
    keys: ["AWS_BEARER_TOKEN_BEDROCK", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"],
    redirect: OWN_API,
  },
  {
    hosts: /^ai-gateway\.vercel\.sh$/,
    keys: ["AI_GATEWAY_API_KEY", "VERCEL_OIDC_TOKEN"],
    redirect: 'name the model through a provider, as in model: openai("gpt-5") from @ai-sdk/openai',
  },
  { hosts: /(^|\.)cohere\.(com|ai)$/, keys: ["COHERE_API_KEY", "CO_API_KEY"], redirect: OWN_API },
  // These speak OpenAI's API.
  {
    hosts: /(^|\.)openrouter\.ai$/,
    keys: ["OPENROUTER_API_KEY"],
    urls: ["OPENROUTER_BASE_URL", "OPENROUTER_API_BASE"],
  },
  { hosts: /(^|\.)groq\.com$/, keys: ["GROQ_API_KEY"], urls: ["GROQ_BASE_URL", "GROQ_API_BASE"] },
  { hosts: /(^|\.)mistral\.ai$/, keys: ["MISTRAL_API_KEY"], urls: ["MISTRAL_BASE_URL", "MISTRAL_API_BASE"] },
  { hosts: /(^|\.)deepseek\.com$/, keys: ["DEEPSEEK_API_KEY"], urls: ["DEEPSEEK_API_BASE"] },
  { hosts: /(^|\.)x\.ai$/, keys: ["XAI_API_KEY"], urls: ["XAI_API_BASE"] },
  { hosts: /(^|\.)together\.(xyz|ai)$/, keys: ["TOGETHER_API_KEY", "TOGETHER_AI_API_KEY", "TOGETHERAI_API_KEY"] },
  { hosts: /(^|\.)fireworks\.ai$/, keys: ["FIREWORKS_API_KEY", "FIREWORKS_AI_API_KEY"] },
  { hosts: /(^|\.)perplexity\.ai$/, keys: ["PERPLEXITY_API_KEY", "PERPLEXITYAI_API_KEY", "PPLX_API_KEY"] },
  { hosts: /(^|\.)cerebras\.ai$/, keys: ["CEREBRAS_API_KEY"] },
  { hosts: /(^|\.)deepinfra\.com$/, keys: ["DEEPINFRA_API_KEY"] },
  { hosts: /(^|\.)moonshot\.(ai|cn)$/, keys: ["MOONSHOT_API_KEY"] },
  { hosts: /^dashscope[\w-]*\.aliyuncs\.com$/, keys: ["DASHSCOPE_API_KEY"] },
  { hosts: /^(router|api-inference)\.huggingface\.co$/, keys: ["HF_TOKEN", "HUGGINGFACEHUB_API_TOKEN"] },
];

/** Traces hold the conversation and may be billed. The last two stop look-ups that would only fail slowly. */
const NO_TRACING = {
  OPENAI_AGENTS_DISABLE_TRACING: "1",
  LANGSMITH_TRACING: "false",
  LANGSMITH_TRACING_V2: "false",
  LANGCHAIN_TRACING_V2: "false",
  LANGFUSE_TRACING_ENABLED: "false",
  LOGFIRE_SEND_TO_LOGFIRE: "false",
  OTEL_SDK_DISABLED: "true",
  CREWAI_DISABLE_TELEMETRY: "true",
  MASTRA_TELEMETRY_DISABLED: "1",
  ANONYMIZED_TELEMETRY: "false",
  DO_NOT_TRACK: "1",
  AWS_EC2_METADATA_DISABLED: "true",
  LITELLM_LOCAL_MODEL_COST_MAP: "True",
};

const MAKER_NAME =
  /(^|_)(OPENAI|ANTHROPIC|CLAUDE|GEMINI|GROQ|MISTRAL|DEEPSEEK|OPENROUTER|COHERE|XAI|LITELLM|LLM|MODEL)_(\w+_)?(API)?KEYS?(_|\d|$)/i;
/** How the keys of OpenAI, Anthropic, Google, Groq and xAI begin. */
const MAKER_KEY = /^(sk-|AIza|gsk_|xai-)[\w-]{16}/;

/** Those of the user's variables that hold a maker's key under a name of the app's own, such as OPENAI_KEY_PROD. */
export function keysAmong(variables: Variable[]): string[] {
  const known = MAKERS.flatMap(({ keys }) => keys);
  const values = variables.flatMap(([name, value = ""]) => (known.includes(name) && value.length > 16 ? value : []));
  return variables.flatMap(([name, value = ""]) =>
    MAKER_NAME.test(name) || MAKER_KEY.test(value) || values.includes(value) ? name : [],
  );
}

/** Sets every maker's variables, also those that the user has not set, since a .env file would fill them. */
export function makersVariables({ url, key }: { url: string; key: string }, ownKeys: string[]): Record<string, string> {
  const settings = MAKERS.flatMap(({ keys, urls = [], origins = [] }) => [
    ...keys.map((name) => [name, key]),
    ...urls.map((name) => [name, url]),
    ...origins.map((name) => [name, new URL(url).origin]),
  ]);
  const others = ownKeys.map((name) => [name, key]);
  return { ...Object.fromEntries([...others, ...settings]), ...NO_TRACING };
}

/** What would send an app's calls to the stand-in, in place of this host. Undefined if the host is no maker's. */
export function redirectFor(host: string): string | undefined {
  const maker = MAKERS.find(({ hosts }) => hosts.test(host));
  if (!maker) return undefined;
  const [variable = "OPENAI_BASE_URL"] = maker.urls ?? maker.origins ?? [];
  return maker.redirect ?? `give its client ${passing(variable)}`;
}
