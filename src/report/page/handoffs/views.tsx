import { useMemo, useState } from "preact/hooks";
import type { Contract } from "../../../contract/types.js";
import { firstWrongCall } from "../../../explain/explanation.js";
import { parseContract } from "../../../features/index.js";
import { conversationOf } from "../../../judge/handoffs/conversation.js";
import type { Exploration } from "../../../result/exploration.js";
import type { RunResult } from "../../../result/run.js";
import { withDefaults } from "../../../scenario/defaults.js";
import type { HandoffScenario } from "../../../scenario/handoffs/scenario.js";
import type { Transcript } from "../../../scenario/handoffs/transcript.js";
import type { Scenario } from "../../../scenario/types.js";
import { explorationFacts } from "../../summary/exploration.js";
import type { Specimen } from "../data.js";
import { Choice } from "../parts/choice.js";
import { Facts, Notes } from "../parts/facts.js";
import type { DiagnosisProps } from "../run/diagnosis.js";
import { Conversation } from "./conversation.js";
import { appGraph, runGraph } from "./graph.js";
import { GraphPicture, type GraphWords } from "./picture.js";

interface PlayedProps {
  /** In a diff: whose run it is. */
  router?: string;
  scenario: Scenario;
  contract: Contract;
  transcript: Transcript;
  /** The index of the call that went wrong. */
  call?: number;
}

const OF_A_RUN: GraphWords = {
  real: "made later",
  path: "made, with its call's number",
  standing: ({ real, places }) =>
    real
      ? `made ${places.length > 0 ? `after call ${places.join(", ")}` : "later"}`
      : "intended, and not made in this run",
};

/** One run: its conversation, and its path through the fleet. */
function Played({ router, scenario, contract, transcript, call }: PlayedProps) {
  const graph = useMemo(
    () => runGraph(conversationOf(scenario as HandoffScenario, transcript, contract), call),
    [transcript],
  );
  return (
    <div class="pair">
      <div>
        <h3>The conversation{router && ` with ${router}`}</h3>
        <Conversation transcript={transcript} wrong={call} />
      </div>
      <div>
        <h3>The hand-offs made, over those intended</h3>
        <GraphPicture graph={graph} words={OF_A_RUN} />
      </div>
    </div>
  );
}

/** A defect's run, once for each router that played it. */
export function Conversations({ defect, run, scenario, contract }: DiagnosisProps) {
  const { transcript, against_transcript, call } = defect;
  const routers = against_transcript ? [run.target, run.against] : [];
  return [transcript, against_transcript].map(
    (played, at) =>
      played && <Played key={at} {...{ scenario, contract, call }} router={routers[at]} transcript={played} />,
  );
}

/** What `explain` played, and what was wrong with it. */
export function Explained({ specimen: { scenario, contract, routers } }: { specimen: Specimen }) {
  const { name, transcript, violations = [] } = routers[0] as Specimen["routers"][number];
  const played = {
    scenario: withDefaults(scenario),
    contract: parseContract(contract),
    call: firstWrongCall(violations),
  };
  return (
    <div class="card stack loose">
      <Facts facts={[["target", name]]} inline />
      <Notes
        title="What went wrong"
        tone="bad"
        notes={violations.map((one) => `\`${one.invariant}\` ${one.message}`)}
      />
      {transcript && <Played {...played} transcript={transcript} />}
    </div>
  );
}

/** All that the model can make a user's own app do. */
export function Explored({ run, exploration }: { run: RunResult; exploration: Exploration }) {
  const { broken_rules, unreached } = exploration;
  const [broken, choose] = useState(broken_rules[0]);
  const graph = useMemo(() => appGraph(exploration, broken), [broken]);
  const words: GraphWords = {
    real: "the model can make it",
    path: `the shortest path that breaks ${broken?.rule}`,
    standing({ from, real, intended }) {
      if (real) return `${intended ? "intended, and " : ""}the model can make it`;
      return `intended, and ${unreached.includes(from) ? "not tried, since its agent never ran" : "never made"}`;
    },
  };
  return (
    <div class="card stack loose explored">
      {broken && broken_rules.length > 1 && (
        <Choice
          label="Mark the path that breaks"
          options={broken_rules}
          value={broken}
          text={({ rule }) => rule}
          choose={(chosen) => choose(chosen)}
        />
      )}
      <GraphPicture graph={graph} words={words} />
      <Facts facts={explorationFacts(run)} prose />
    </div>
  );
}
