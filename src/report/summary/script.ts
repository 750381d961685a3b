import type { Move } from "../../scenario/handoffs/moves.js";
import { shown } from "../text.js";

const NEAR_MISS = {
  case: "in other letter case",
  escaped: "escaped",
  quoted: "in quotes",
  padded: "with spaces round it",
  "cut-short": "cut short",
};

const MALFORMED = {
  prose: "answers in prose",
  nothing: "says nothing",
  "broken-json": "writes broken JSON",
  "wrong-tool": "calls the wrong tool",
};

/** What the model means to do. It completes "the model ...". */
export function moveText(move: Move): string {
  switch (move.type) {
    case "pick":
      return `picks ${shown(move.agent)}`;
    case "loop":
      return "picks validly for ever";
    case "answer":
      return "gives a final answer";
    case "forbidden":
      return `names ${shown(move.agent)}, which is not allowed`;
    case "unknown":
      return `names ${JSON.stringify(move.name)}, which is no agent`;
    case "near-miss":
      return `names ${shown(move.agent)}, ${NEAR_MISS[move.how]}`;
    case "several":
      return `names ${move.agents.map(shown).join(" and ")} in one answer`;
    case "malformed":
      return MALFORMED[move.how];
  }
}
