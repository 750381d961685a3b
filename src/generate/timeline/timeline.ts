import type { JudgingSuite } from "../../judge/hooks.js";
import type { Agent, Scenario } from "../../scenario/types.js";
import type { Draw } from "../draw.js";
import type { Setting } from "../hooks.js";
import { Supply } from "./supply.js";
import { Writer } from "./writer.js";

/** Of the timelines with a small fleet, the share that are made of phases. All others are random moves. */
const STORIES = 0.54;

/** Most timelines use only a few agents, so that those fill up, and drawing more would be wasted. Undefined is no limit. */
export function drawFleetLimit(draw: Draw): number | undefined {
  return draw.chance(0.835) ? 5 : undefined;
}

/** Draws a timeline, starting from the agents and steps of a scenario that has no events. */
export function drawTimeline(setting: Setting, drawn: Scenario, suite: JudgingSuite, isAnySize: boolean): Scenario {
  const { draw, given, additions } = setting;
  const supply = new Supply(setting, drawn, suite);
  const whole = additions.script.find((script) => script.whole)?.whole;
  const isStory = whole !== undefined || (!isAnySize && draw.chance(STORIES));

  const [mainAgent, kind] = mainPair(setting, drawn, supply);
  const others = drawn.agents.filter((agent) => agent !== mainAgent);
  const hasAllAgents = given.agents || !mainAgent || (!isStory && isAnySize);
  const company = isStory ? draw.pick([0, 0, 0, 0, 1, 1, 2]) : draw.pick([0, 1, 1, 2, 2, 3]);
  const agents = hasAllAgents
    ? [...drawn.agents]
    : draw.sample([mainAgent, ...draw.sample(others, company)], company + 1);
  const joinsLate = mainAgent && !given.agents && suite.events.has("join") && draw.chance(0.15);

  const writer = new Writer(
    setting,
    supply,
    drawn,
    joinsLate ? agents.filter((agent) => agent !== mainAgent) : agents,
    suite,
  );
  if (mainAgent && kind) [writer.mainAgent, writer.mainStep] = [mainAgent, kind];
  // Features aim the drawn steps at the drawn fleet, to hit a rule's edge for example, so submit them before it changes.
  if (hasAllAgents && draw.chance(0.5)) for (const step of drawn.steps) writer.submit(step);
  if (joinsLate) {
    for (let left = draw.int(0, 2); left > 0; left--) writer.randomMove();
    writer.join(mainAgent);
  }
  (whole ?? (isStory ? story : randomEvents))(writer);
  do writer.submit();
  while (writer.hasPlanLeft);
  return writer.scenario;
}

/** An agent, and a step that it is able to take. */
function mainPair({ draw }: Setting, { agents }: Scenario, supply: Supply): [Agent?, Scenario["steps"][number]?] {
  for (const agent of draw.sample(agents, 4)) {
    const step = supply.stepFor(agent);
    if (step) return [agent, step];
  }
  return [];
}

/** Takes the main agent through a few phases. A phase is often repeated, as many faults show only the second time. */
function story(writer: Writer): void {
  const { draw } = writer;
  const phases = writer.possible("phases");
  let phase = draw.weighted(phases);
  for (let left = draw.pick([1, 2, 2, 3, 3, 4]); left > 0; left--) {
    phase(writer);
    if (draw.chance(0.25)) writer.randomMove();
    writer.join(writer.mainAgent);
    if (draw.chance(0.75)) phase = draw.weighted(phases);
  }
}

function randomEvents(writer: Writer): void {
  const { draw } = writer;
  const length = draw.chance(0.015) ? draw.int(60, 150) : draw.pick([4, 8, 14, 20, 26, 34]);
  for (let left = length; left > 0; left--) writer.randomMove();
}
