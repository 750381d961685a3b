/** What the stand-in model saw of one run, and how the run ended. It is plain data, and results store it. */
export interface Transcript {
  calls: ModelCall[];
  outcome: RunOutcome;
}

/** `done` and `threw` are as the adapter said. A run `hung` if the adapter never answered. */
export type RunOutcome =
  { outcome: "done" } | { outcome: "threw"; kind: string; message: string } | { outcome: "hung"; message: string };

export const APIS = ["openai-chat", "openai-responses", "anthropic", "gemini"] as const;
export type Api = (typeof APIS)[number];

/** One request to the model, and its answer. Calls are listed in the order in which they arrived. */
export interface ModelCall {
  api: Api;
  /** The id of the agent whose prompt it carries. Null if it carries none, and then it starts nobody. */
  speaker: string | null;
  /**
   * It is no agent's turn, but asks for a title, a summary or the like. It uses no move, and starts nobody. The turn of
   * an agent that has nobody to hand off to is not a side call.
   */
  side?: true;
  /** It is worded as an agent's turn is, but has `undefined` or the like where that agent's prompt belongs. */
  promptless?: true;
  offers: HandoffOffer[];
  /** The names of the request's tools that are no hand-offs. */
  other_tools?: string[];
  /** In a user's own app: the tools and names that may be hand-offs, but could not be taken. */
  untried?: string[];
  /** The index in `moves` of the move that was played. Absent after the last move, and for a side call. */
  move?: number;
  said: Said;
  /** Why the real API would have turned the request down. */
  flaws?: RequestFlaw[];
}

export interface HandoffOffer {
  agent: string;
  /** What the model must say to pick it: a tool's name, an argument, a field's value or a word. */
  handle: string;
}

export interface Said {
  /**
   * `picks`: a well-formed answer that names one handle or more. `malformed`: any other try at a pick. `final`: a plain
   * answer, or a side call's. `cut-off`: the 400 that follows `MOST_CALLS`, or that refuses to call an app's tool.
   */
  kind: "picks" | "malformed" | "final" | "cut-off";
  /** Each name in the answer, in order. A malformed answer has one if a lenient reader could find it there. */
  picks: Picked[];
  /** The answer in one line, for people: `transfer_to_billing({})`, `{"next":"Billing"}`. */
  text: string;
}

export interface Picked {
  /** As it was said. */
  handle: string;
  /**
   * The agents that are offered under this very handle. If there are none, each agent whose handle, offered or not, it is
   * or is a near miss of. A blank names nobody.
   */
  names: string[];
}

export const REQUEST_FLAWS = ["tool-name", "too-many-tools", "duplicate-tool", "unanswered-call"] as const;

export interface RequestFlaw {
  kind: (typeof REQUEST_FLAWS)[number];
  /** Completes "The request ...", and gives its source: `has a tool named "a b", and OpenAI allows only ... (its SDK's types)`. */
  message: string;
}

/** After this many calls in one run, the model answers 400. */
export const MOST_CALLS = 60;

/** Whether a call shows that an agent ran. */
export function isTurn(call: ModelCall): call is ModelCall & { speaker: string } {
  return call.speaker !== null && !call.side;
}
