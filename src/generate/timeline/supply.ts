import { fleetOf } from "../../judge/fleet.js";
import type { JudgingSuite } from "../../judge/hooks.js";
import { stateAfter } from "../../judge/state.js";
import { ableAgents } from "../../judge/timeline/conditions.js";
import type { Agent, Scenario, Step } from "../../scenario/types.js";
import { drawAgent, drawManifest } from "../fleet.js";
import type { Setting } from "../hooks.js";
import { drawStep } from "../plan.js";
import { drawAskedTags } from "../planner.js";

const TRIES = 6;

/** Draws the agents and steps of a timeline as those of any scenario are drawn. The user's own are used as they are. */
export class Supply {
  constructor(
    private readonly setting: Setting,
    private readonly drawn: Scenario,
    private readonly suite: JudgingSuite,
  ) {}

  /** Another agent under this id, with the same tags if `like` is given. */
  agent(id: string, like?: Agent): Agent {
    const { setting } = this;
    const tags = like ? [...like.capabilities] : drawManifest(setting, setting.draw.pick([0.3, 0.6, 0.9]));
    return drawAgent(setting, id, tags, like);
  }

  twinOf(agent: Agent, id: string): Agent {
    const { attributes } = agent;
    return {
      ...this.agent(id, agent),
      routable: true,
      ...(attributes && this.setting.draw.chance(0.4) && { attributes }),
    };
  }

  /** The same agent with some of its fields drawn again. */
  changed(agent: Agent): Agent {
    const { draw, given, additions } = this.setting;
    if (given.agents || draw.chance(0.15)) return agent;
    for (const { change } of additions.script) {
      const changed = change?.(agent);
      if (changed) return changed;
    }
    const other = this.agent(agent.id, draw.chance(0.4) ? agent : undefined);
    return draw.chance(0.35) ? { ...agent, capabilities: other.capabilities } : other;
  }

  /** A step that a planner might write for these agents. */
  step(agents: Agent[]): Step {
    const { setting, drawn } = this;
    if (setting.given.plans) return setting.draw.pick(drawn.steps);
    return drawStep(setting, "", drawAskedTags(setting, agents, drawn.policy), agents, drawn.policy);
  }

  /** A step that this agent is able to take when it is idle and well, if one turns up. */
  stepFor(agent: Agent): Step | undefined {
    const alone = { ...this.drawn, agents: [agent] };
    const state = stateAfter(0, [], alone, fleetOf(alone, this.suite.tagKey));
    for (let tried = 0; tried < TRIES && agent.routable; tried++) {
      const step = this.drawn.steps[tried] ?? this.step([agent]);
      if (ableAgents(step, state, this.suite).length > 0) return step;
    }
    return undefined;
  }
}
