import type { Api as ApiId } from "../../../scenario/handoffs/transcript.js";
import type { Json } from "./json.js";

/** A call of the model, in the same words whichever API carried it. */
export interface ModelRequest {
  stream: boolean;
  system: string;
  /** The pieces of `system` that were added to the conversation once the model had spoken, in order. */
  added?: string[];
  /** The conversation, without the system text. */
  messages: Message[];
  /** The functions that the request declares. Tools that run at the maker's, such as web search, are left out. */
  tools: Tool[];
  /** The only tools that may be called, if the request narrows them. Empty for a tool choice of "none". */
  only?: string[];
  mustCall: boolean;
  /** One answer may hold several calls. */
  parallel: boolean;
  /** Text must be JSON. The API holds it to the schema only if `strict`. */
  format?: { schema: Json; strict: boolean };
  /** The tools whose calls, in the conversation, have no result where the API wants one. */
  unanswered: string[];
}

export interface Message {
  role: "user" | "assistant" | "tool";
  text: string;
}

export interface Tool {
  name: string;
  description: string;
  parameters: Json;
  strict: boolean;
  /** The group that a Responses request declares it in, which a call must repeat. */
  namespace?: string;
}

export interface Reply {
  text: string;
  /** `arguments` is JSON text, which may be broken only where the API has `textArguments`. */
  calls: { name: string; arguments: string }[];
}

/** A request as it was read, and the two ways to answer it. `id` is new for each answer. */
export interface Exchange {
  request: ModelRequest;
  plain(reply: Reply, id: string): unknown;
  /** The whole stream of server-sent events. */
  streamed(reply: Reply, id: string): string;
}

/** What an API that keeps conversations has kept in one run, by the id that a later request gives. */
export type Memory = Map<string, { system: string; openCalls: Map<string, string> }>;

export interface Api {
  id: ApiId;
  name: string;
  /** Matches the end of a path, since SDKs differ on whether a base URL holds the version. */
  path: RegExp;
  /** A request that has none of these fields is no call of this API. */
  needs: string[];
  /** It hands over a call's arguments as the model wrote them. The others parse them first. */
  textArguments: boolean;
  limits: Limits;
  read(body: Json, url: URL, memory: Memory): Exchange;
  error(status: number, message: string): Json;
}

/** What the real API turns down, each with how that is known. What is unknown is absent, and is not judged. */
export interface Limits {
  toolName: { pattern: RegExp; rule: string; source: string };
  mostTools?: { count: number; source: string };
  sameName?: { source: string };
  unansweredCall: { source: string };
}

export const USERS_REPORTS = "users' reports of a 400";

/** Every answer claims to have read and written this many, which is too few for a framework to cut the history short. */
export const TOKENS = 10;

export function event(data: unknown, name?: string): string {
  return `${name ? `event: ${name}\n` : ""}data: ${JSON.stringify(data)}\n\n`;
}

/** Text in two pieces, as a stream brings it, so that a client that reads only one of them is found out. */
export function pieces(text: string): string[] {
  const letters = [...text];
  const half = Math.ceil(letters.length / 2);
  return [letters.slice(0, half).join(""), letters.slice(half).join("")].filter((piece) => piece !== "");
}

export interface Turn {
  role: Message["role"];
  calls: { id: string; name: string }[];
  /** The ids of the calls that it gives a result for. */
  results: string[];
}

/** The tools whose calls get no result in the turns of `resultRole` that come straight after them. */
export function unansweredAtOnce(turns: Turn[], resultRole: Message["role"]): string[] {
  const unanswered: string[] = [];
  let open: Turn["calls"] = [];
  turns.forEach(({ role, calls, results }, at) => {
    if (role === resultRole) {
      for (const result of results) {
        const answered = open.findIndex(({ id }) => id === result);
        if (answered >= 0) open.splice(answered, 1);
      }
    } else if (role === turns[at - 1]?.role && resultRole === "user") {
      // An API that takes results from the user joins neighbouring turns of one role into one.
      open = open.concat(calls);
    } else {
      for (const { name } of open) unanswered.push(name);
      open = [...calls];
    }
  });
  return [...unanswered, ...open.map(({ name }) => name)];
}
