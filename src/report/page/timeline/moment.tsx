import { useMemo, useState } from "preact/hooks";
import type { Frame, Standing } from "../../../explain/timeline.js";
import { compact } from "../../../scenario/compact.js";
import type { Scenario } from "../../../scenario/types.js";
import { firstFew, named } from "../../../wording/names.js";
import { agentText, stepText } from "../../terminal/scenario.js";
import { abridged, Sentence } from "../parts/abridged.js";
import { Ask } from "../parts/ask.js";
import { Choice } from "../parts/choice.js";
import { Badge, Facts, type Tone } from "../parts/facts.js";
import { Prose } from "../parts/prose.js";
import { DataTable, Name } from "../parts/table.js";
import { surestFirst } from "./lanes.js";

const ROWS = 8;

/** From the closest to getting the step, to the furthest. */
const TONES: Record<Standing["status"], Tone> = {
  able: "good",
  "in doubt": "warn",
  unable: "bad",
  ineligible: "plain",
};

const WAITS = { owed: "waits", optional: "may be given", held: "is held" };

interface Question {
  text: string;
  step?: string;
  notes?: string[];
  chosen?: string | null;
  standings(): Standing[];
}

function questionsAt({ turns, waiting, members, standingsFor }: Frame): Question[] {
  return [
    ...turns.map(({ step, agent, standings, notes }) => ({
      text: `${named(step)}, just before it ${agent === null ? "was refused" : `went to ${named(agent)}`}`,
      step,
      notes,
      chosen: agent,
      standings: () => standings,
    })),
    ...waiting.map(({ step, terms, notes }) => ({
      text: `${named(step)}, which ${WAITS[terms]}`,
      notes,
      step,
      standings: () => standingsFor(step),
    })),
    { text: "any step, after this event", standings: () => members },
  ];
}

/** Why each agent was able, unable or in doubt at one event. It opens on `blamed`, if that step is at stake there. */
export function Moment({ frame, scenario, blamed }: { frame: Frame; scenario: Scenario; blamed?: string }) {
  const questions = useMemo(() => questionsAt(frame), [frame]);
  const [asked, ask] = useState<Question>();
  const question =
    questions.find((own) => own === asked) ??
    questions.findLast(({ step }) => blamed !== undefined && step === blamed) ??
    (questions[0] as Question);
  const { step, chosen, notes = [] } = question;
  const place = ({ agent, status }: Standing): number => (agent === chosen ? -1 : Object.keys(TONES).indexOf(status));
  const standings = useMemo(() => question.standings().toSorted((a, b) => place(a) - place(b)), [question]);
  const members = new Map(frame.members.map((member) => [member.agent, member]));
  const written = compact({
    agents: frame.members.map(({ registered }) => registered),
    steps: scenario.steps.filter(({ id }) => id === step),
    policy: scenario.policy,
  });
  const registered = new Map(written.agents?.map((agent) => [agent.id, agent]));

  const rowOf = (standing: Standing) => {
    const { agent, status } = standing;
    const { running = [] } = members.get(agent) ?? {};
    return [
      <>
        <Name name={agent} /> {agent === chosen && <Badge tone="info">chosen</Badge>}
      </>,
      <Badge key="status" tone={TONES[status]}>
        {status}
      </Badge>,
      <>
        <Prose text={whyOf(standing, step)} />
        <small class="registered">
          {agentText(registered.get(agent) ?? { id: agent })}
          {running.length > 0 && (
            <>
              {" "}
              · now runs <Sentence text={abridged(() => firstFew(running))} />
            </>
          )}
        </small>
      </>,
    ];
  };
  return (
    <div class="stack moment">
      <Choice<Question>
        label="Who could take"
        options={questions}
        value={question}
        text={({ text }) => text}
        choose={ask}
      />
      {written.steps?.[0] && (
        <Facts inline facts={[["step", stepText({ ...written.steps[0], id: step }, undefined)]]} />
      )}
      {notes.length > 0 && (
        <p>
          <Prose text={`It ${notes.join(", and ")}.`} />
        </p>
      )}
      {chosen && !members.has(chosen) && <p>{named(chosen)} is not a member of the fleet at this event.</p>}
      {standings.length === 0 && <p class="muted">The fleet is empty.</p>}
      {standings.length > 0 && (
        <DataTable head={["agent", "standing", "why"]} rows={standings.map(rowOf)} size={ROWS} />
      )}
      {standings.length > ROWS && (
        <Ask
          ids={standings.map(({ agent }) => agent)}
          answer={(id) => {
            const standing = standings.find(({ agent }) => agent === id) as Standing;
            return <Prose text={`${named(id)} is ${standing.status}. ${whyOf(standing, step)}`} />;
          }}
        />
      )}
    </div>
  );
}

function whyOf({ reasons }: Standing, step: string | undefined): string {
  const none = step === undefined ? "It can take a step whose tags and rules it meets." : "Nothing stands against it.";
  return (
    surestFirst(reasons)
      .map((text) => `It ${text}.`)
      .join(" ") || none
  );
}
