// For each faulty framework, a fleet and a script on which it breaks the named promise.
//
// A fleet is a list of `[id, handoffs, overrides]`, and the first is the start unless `start` is given. A move is a
// list of the ids that the model names, or "nothing" or "broken". `earlier` is a run that comes first.
const LONG = "x".repeat(60);
const off = { routable: false };
const pair = [["a", ["b"]], ["b"]];
const fork = (x, y, extra) => [["a", [x, y]], [x], [y, [], extra]];
const cycle = [
  ["a", ["b"]],
  ["b", ["a"]],
];
const refunds = [["a", ["verify", "refund"]], ["verify", ["a"]], ["refund"]];
const repeat = (...moves) => Array(4).fill(moves).flat();

export const witnesses = {
  "relay/slug-collision": { fleet: fork("b", "B"), moves: [["B"]], breaks: "arrives" },
  "relay/suffix-after-cut": { fleet: fork(`${LONG}1`, `${LONG}2`), moves: [], breaks: "request" },
  "relay/fleet-wide-lookup": { fleet: [...pair, ["c"]], moves: [["c"]], breaks: "allowed" },
  "relay/extra-calls-unanswered": { fleet: fork("b", "c"), moves: [["b", "c"]], breaks: "request" },
  "relay/disabled-only-hidden": { fleet: fork("b", "c", off), moves: [["c"]], breaks: "allowed" },

  "toolbelt/budget-per-branch": { fleet: cycle, max_turns: 2, moves: repeat(["b"], ["a"]), breaks: "limit" },
  "toolbelt/unicode-tool-names": { fleet: fork("b", "счёт"), moves: [], breaks: "request" },
  "toolbelt/shared-loop-variable": { fleet: fork("b", "c"), moves: [["b"]], breaks: "arrives" },
  "toolbelt/failed-call-dropped": { fleet: pair, moves: [["b", "nobody"]], breaks: "request" },
  "toolbelt/empty-content": { fleet: pair, moves: ["nothing"], breaks: "crash" },

  "canopy/siblings-always-open": {
    fleet: [["a", ["b", "c"]], ["b", ["a"]], ["c"]],
    moves: [["b"], ["c"]],
    breaks: "allowed",
  },
  "canopy/unknown-escalates": { fleet: cycle, moves: [["b"], ["nobody"]], breaks: "stray" },
  "canopy/case-folded-lookup": { fleet: fork("b", "B"), moves: [["B"]], breaks: "arrives" },
  "canopy/disabled-checked-downwards": {
    fleet: [
      ["a", ["b", "c"]],
      ["b", ["a", "c"]],
      ["c", [], off],
    ],
    moves: [["b"], ["c"]],
    breaks: "allowed",
  },
  "canopy/limit-resets-at-root": { fleet: cycle, max_turns: 2, moves: repeat(["b"], ["a"]), breaks: "limit" },

  "foreman/reserved-name-allowed": { fleet: fork("b", "FINISH"), moves: [["FINISH"]], breaks: "arrives" },
  "foreman/plain-object-registry": { fleet: pair, moves: [["constructor"]], breaks: "crash" },
  "foreman/stale-route": { fleet: pair, moves: [["b"], "broken"], breaks: "stray" },
  "foreman/limit-checked-late": { fleet: pair, max_turns: 2, moves: repeat(["b"]), breaks: "limit" },
  "foreman/retry-drops-filter": { fleet: fork("b", "c", off), moves: [["c"], ["c"]], breaks: "allowed" },

  "roundtable/prefix-match": { fleet: fork("b", "b2"), moves: [["b2"]], breaks: "arrives" },
  "roundtable/guard-only-in-menu": { fleet: refunds, moves: [["refund"]], breaks: "allowed" },
  "roundtable/guard-sees-last-speaker": { fleet: refunds, moves: [["verify"], ["a"], ["refund"]], breaks: "arrives" },
  "roundtable/path-outlives-run": { fleet: refunds, earlier: [["verify"]], moves: [["refund"]], breaks: "allowed" },
  "roundtable/no-going-back": { fleet: cycle, moves: [["b"], ["a"]], breaks: "arrives" },

  "crew/runs-every-call": { fleet: fork("b", "c"), moves: [["b", "c"]], breaks: "stray" },
  "crew/first-agent-leads": { fleet: [["b"], ["a", ["b"]]], start: "a", moves: [], breaks: "arrives" },
  "crew/null-arguments": { fleet: pair, moves: ["broken"], breaks: "crash" },
  "crew/policy-not-inherited": {
    fleet: [
      ["a", ["b"]],
      ["b", ["c"]],
      ["c", [], { attributes: { region: "us" } }],
    ],
    moves: [["b"], ["c"]],
    breaks: "allowed",
  },
  "crew/sole-report-shortcut": { fleet: pair, moves: [["nobody"]], breaks: "stray" },
};
