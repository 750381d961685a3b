// What apps ask of a maker besides the model's answers. An error here would end a run for a reason that is not the
// router's, so each gets a plain answer. None is a call of the model, and none is recorded.
import { randomUUID } from "node:crypto";
import { TOKENS } from "./api.js";
import { type Json, list, record } from "./json.js";

type Chore = (body: Json, path: string) => unknown;

const CHORES: [RegExp, Chore][] = [
  [/\/models$/, () => ({ object: "list", data: [model("stand-in")], models: [model("stand-in")], has_more: false })],
  [/\/models\/[^/:]+$/, (_, path) => model(path.slice(path.lastIndexOf("/") + 1))],
  [/\/messages\/count_tokens$/, () => ({ input_tokens: TOKENS })],
  [/\/responses\/input_tokens$/, () => ({ object: "response.input_tokens", input_tokens: TOKENS })],
  [/:countTokens$/, () => ({ totalTokens: TOKENS })],
  [/\/embeddings$/, embeddings],
  [/:embedContent$/, (body) => ({ embedding: embedded(body) })],
  [/:batchEmbedContents$/, ({ requests }) => ({ embeddings: each(requests, (at) => embedded(list(requests)[at])) })],
  [/\/moderations$/, ({ input }) => ({ id: "modr-0", model: "stand-in", results: each(input, () => HARMLESS) })],
  [/\/conversations$/, () => ({ id: `conv_${randomUUID()}`, object: "conversation", created_at: 0, metadata: {} })],
  [/\/conversations\/[^/]+\/items$/, () => ({ object: "list", data: [], has_more: false })],
  [/\/traces\/ingest$/, () => ({})],
];

const HARMLESS = { flagged: false, categories: {}, category_scores: {} };
/** OpenAI's own limit on the inputs of one request. */
const MOST_INPUTS = 2048;

export function choreAt(path: string): Chore | undefined {
  return CHORES.find(([pattern]) => pattern.test(path))?.[1];
}

/** With the fields of all three makers, since each SDK reads only its own. */
function model(id: string): Json {
  return {
    id,
    object: "model",
    created: 0,
    owned_by: "routecheck",
    type: "model",
    display_name: id,
    name: `models/${id}`,
  };
}

function embeddings({ input, model, dimensions, encoding_format }: Json): Json {
  const values = vector(dimensions);
  const embedding =
    encoding_format === "base64" ? Buffer.from(Float32Array.from(values).buffer).toString("base64") : values;
  const data = each(input, (index) => ({ object: "embedding", index, embedding }));
  return { object: "list", data, model, usage: { prompt_tokens: TOKENS, total_tokens: TOKENS } };
}

/** One answer for each input. A list of numbers is one input, as tokens. */
function each<T>(inputs: unknown, answer: (index: number) => T): T[] {
  const count = typeof list(inputs)[0] === "number" ? 1 : list(inputs).length || 1;
  return Array.from({ length: Math.min(count, MOST_INPUTS) }, (_, index) => answer(index));
}

function embedded(request: unknown): Json {
  return { values: vector(record(request).outputDimensionality ?? 3072) };
}

function vector(dimensions: unknown): number[] {
  return Array.from({ length: Math.min(Number(dimensions) || 1536, 4096) }, (_, at) => (at === 0 ? 1 : 0));
}
