import { type Api, event, pieces, type Reply, TOKENS, USERS_REPORTS, unansweredAtOnce } from "./api.js";
import { type Json, list, parsed, record, records, string, textOf } from "./json.js";

const PATH = /([^/]*):(generateContent|streamGenerateContent)$/;
const STATUSES: Record<number, string> = { 401: "UNAUTHENTICATED", 404: "NOT_FOUND" };
const usageMetadata = { promptTokenCount: TOKENS, candidatesTokenCount: TOKENS, totalTokenCount: 2 * TOKENS };

export const gemini: Api = {
  id: "gemini",
  name: "Gemini's API",
  path: PATH,
  needs: ["contents"],
  textArguments: false,
  limits: {
    toolName: {
      pattern: /^[a-zA-Z_][\w.:-]{0,127}$/,
      rule: "up to 128 of a-z, A-Z, 0-9, _, ., : and -, of which the first is a letter or _",
      source: "its SDK's types",
    },
    mostTools: { count: 512, source: "its SDK's types" },
    sameName: { source: USERS_REPORTS },
    unansweredCall: { source: USERS_REPORTS },
  },
  error: (code, message) => ({ error: { code, message, status: STATUSES[code] ?? "INVALID_ARGUMENT" } }),
  read(body, url) {
    const [, model = "", method] = PATH.exec(url.pathname) ?? [];
    const calling = record(field(field(body, "toolConfig"), "functionCallingConfig"));
    const mode = string(calling.mode).toUpperCase();
    const allowed = list(field(calling, "allowedFunctionNames")).map(string);
    const config = field(body, "generationConfig");
    const schema = record(field(config, "responseJsonSchema") ?? field(config, "responseSchema"));
    const turns = records(body.contents).map(({ role, parts }) => {
      const namesOf = (kind: string): string[] =>
        records(parts).flatMap((part) => records(field(part, kind)).map(({ name }) => string(name)));
      return {
        role: role === "model" ? ("assistant" as const) : ("user" as const),
        text: textOf(parts),
        // Ids are optional here, and the API is known only to count the results, so any result answers any call.
        calls: namesOf("functionCall").map((name) => ({ id: "", name })),
        results: namesOf("functionResponse").map(() => ""),
      };
    });
    const mimeType = field(config, "responseMimeType");
    // In this mode the answer is one value of an enum. That is JSON's string without the quotes.
    const isEnum = mimeType === "text/x.enum";
    const spoken = (reply: Reply): Reply => (isEnum ? { ...reply, text: string(parsed(reply.text)) } : reply);
    const instruction = field(body, "systemInstruction");

    const response = (parts: Json[], id: string, last = true): Json => ({
      candidates: [{ index: 0, content: { role: "model", parts }, ...(last && { finishReason: "STOP" }) }],
      usageMetadata,
      modelVersion: model,
      responseId: id,
    });
    const chunks = (reply: Reply, id: string): Json[] => {
      const [first = "", rest] = pieces(reply.text);
      if (rest === undefined) return [response(partsOf(reply), id)];
      return [response([{ text: first }], id, false), response(partsOf({ ...reply, text: rest }), id)];
    };
    const inChunks = method === "streamGenerateContent";

    return {
      request: {
        // Without `alt=sse`, the chunks of a stream come as one JSON list.
        stream: inChunks && url.searchParams.get("alt") === "sse",
        system: textOf(record(instruction).parts ?? instruction),
        messages: turns,
        tools: records(body.tools)
          .flatMap((tool) => records(field(tool, "functionDeclarations")))
          .map((tool) => ({
            name: string(tool.name),
            description: string(tool.description),
            parameters: record(field(tool, "parametersJsonSchema") ?? tool.parameters),
            strict: mode === "ANY" || mode === "VALIDATED",
          })),
        only: mode === "NONE" ? [] : allowed.length > 0 ? allowed : undefined,
        mustCall: mode === "ANY",
        parallel: true,
        format: isEnum || mimeType === "application/json" ? { schema, strict: true } : undefined,
        unanswered: unansweredAtOnce(turns, "user"),
      },
      plain: (reply, id) => (inChunks ? chunks(spoken(reply), id) : response(partsOf(spoken(reply)), id)),
      streamed: (reply, id) =>
        chunks(spoken(reply), id)
          .map((chunk) => event(chunk))
          .join(""),
    };
  },
};

/** The API takes each field as `toolConfig` or as `tool_config`, and clients send both. */
function field(object: unknown, name: string): unknown {
  return record(object)[name] ?? record(object)[name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)];
}

function partsOf({ text, calls }: Reply): Json[] {
  const called = calls.map((call) => ({ functionCall: { name: call.name, args: JSON.parse(call.arguments) } }));
  return text === "" && calls.length > 0 ? called : [{ text }, ...called];
}
