import type { Prompt, Reply } from "./chat.js";

/** An agent as the model is told of it. */
export interface Choice {
  /** What the model must say to pick it. */
  handle: string;
  description: string;
}

/** How a framework offers agents to the model, and reads its pick. */
export interface Dialect {
  /** A handle for each id of a fleet. No two are the same. */
  handles(ids: string[]): string[];
  /** What to add to the speaker's request. `system` follows its own instructions. */
  offer(choices: Choice[]): Omit<Prompt, "messages">;
  /** What the model put where a handle goes, which may be no handle at all. A final answer gives nothing. */
  read(reply: Reply, choices: Choice[]): unknown[];
}

const LONGEST_TOOL_NAME = 64;

/** The API allows few characters in a tool's name, so `a.b` and `a b` would share one. The second gets a number. */
function toolNames(ids: string[]): string[] {
  const taken = new Set<string>();
  for (const id of ids) {
    const plain = `transfer_to_${id.replace(/[^\w-]/g, "_")}`;
    let name = plain.slice(0, LONGEST_TOOL_NAME);
    for (let n = 2; taken.has(name); n++) name = `${plain.slice(0, LONGEST_TOOL_NAME - `_${n}`.length)}_${n}`;
    taken.add(name);
  }
  return [...taken];
}

function listed(choices: Choice[]): string {
  return `You can hand off to these agents:\n${choices.map(({ handle, description }) => `- ${handle}: ${description}`).join("\n")}`;
}

/** A field of a JSON object, or undefined if the text is anything else. */
export function fieldOf(json: string | null, name: string): unknown {
  try {
    return JSON.parse(json ?? "")?.[name];
  } catch {
    return undefined;
  }
}

export const DIALECTS = {
  /** A tool for each agent. */
  tools: {
    handles: toolNames,
    offer: (choices) => ({
      system: "To hand off, call the tool of that agent.",
      tools: choices.map(({ handle, description }) => ({
        name: handle,
        description,
        parameters: { type: "object", properties: {} },
      })),
    }),
    read: ({ calls }) => calls.map(({ name }) => name),
  },
  /** One tool that takes the name. */
  "one-tool": {
    handles: (ids) => ids,
    offer: (choices) => ({
      system: `${listed(choices)}\nTo hand off, call transfer_to_agent.`,
      tools: [
        {
          name: "transfer_to_agent",
          description: "Hands the conversation to another agent.",
          parameters: { type: "object", properties: { agent_name: { type: "string" } }, required: ["agent_name"] },
        },
      ],
    }),
    read: ({ calls }) =>
      calls.map((call) => (call.name === "transfer_to_agent" ? fieldOf(call.arguments, "agent_name") : undefined)),
  },
  /** A field of a JSON answer. Null ends the run, since any word for that could also be an agent's name. */
  json: {
    handles: (ids) => ids,
    offer: (choices) => ({
      system: `${listed(choices)}\nAnswer in JSON. Put the name of an agent in "next", or null if you are done.`,
      schema: {
        type: "object",
        properties: { next: { type: ["string", "null"] }, answer: { type: "string" } },
        required: ["next", "answer"],
      },
    }),
    read: ({ text }) => [fieldOf(text, "next")].filter((next) => next !== null && next !== undefined),
  },
  /** The name as text. Whatever else the model says is its final answer. */
  text: {
    handles: (ids) => ids,
    offer: (choices) => ({ system: `${listed(choices)}\nTo hand off, answer with the name of that agent alone.` }),
    read: ({ text }, choices) => (choices.some(({ handle }) => handle === text) ? [text] : []),
  },
} satisfies Record<string, Dialect>;

export type DialectName = keyof typeof DIALECTS;
