import type { Expression } from "../../contract/expression.js";
import type { Contract } from "../../contract/types.js";
import type { Additions, Setting } from "../../generate/hooks.js";
import type { Phase, TimelineWriter, Weighted } from "../../generate/timeline/script.js";
import type { Agent } from "../../scenario/types.js";
import { redrawing } from "../fields/numeric.js";
import { attempt } from "../fields/trials.js";

const TRIES = 6;
/** The most members that a story takes down one by one. */
const MOST_IN_A_TIER = 4;

export function script(tier: Expression<number>, contract: Contract): (setting: Setting) => Additions {
  const { heartbeat, breaker, on_fail } = contract.timeline ?? {};
  const redrawn = redrawing("agent", tier, contract);
  const tierOf = (agent: Agent, { mainStep }: TimelineWriter): number => attempt(tier, agent, mainStep, 0) ?? 0;

  /** The members with the main agent's tags, by tier, the earliest first. */
  function ladder(writer: TimelineWriter): Agent[][] {
    const tags = writer.mainAgent.capabilities;
    const peers = [...writer.tracker.members.values()].filter(
      ({ routable, capabilities }) => routable && tags.every((tag) => capabilities.includes(tag)),
    );
    const tiers = [...new Set(peers.map((agent) => tierOf(agent, writer)))].sort((a, b) => a - b);
    return tiers.map((one) => peers.filter((agent) => tierOf(agent, writer) === one).slice(0, MOST_IN_A_TIER));
  }

  /** Adds a copy of the main agent in a tier that has nobody yet, if one turns up. Otherwise it is in any tier. */
  function addTier(writer: TimelineWriter): void {
    const taken = ladder(writer).map(([first]) => tierOf(first as Agent, writer));
    writer.addTwin((twin) => {
      let agent = writer.mainAgent.attributes ? { ...twin, attributes: writer.mainAgent.attributes } : twin;
      for (let left = TRIES; left > 0 && taken.includes(tierOf(agent, writer)); left--)
        agent = redrawn(agent, writer.draw);
      return agent;
    });
  }

  const withBackups =
    (story: Phase): Phase =>
    (writer) => {
      if (writer.draw.chance(0.7)) writer.finishAll();
      if (ladder(writer).length < 2) addTier(writer);
      if (writer.draw.chance(0.4)) addTier(writer);
      story(writer);
    };

  const merelyBusy = withBackups((writer) => {
    writer.fill();
    writer.submit();
    if (writer.draw.chance(0.3)) writer.waitAlive(writer.draw.pick([1000, 5000]));
    writer.finishAll();
    writer.submit();
  });

  /** One way for some members to go down. It gives the way in which they come back. */
  type Outage = (writer: TimelineWriter, down: Agent[]) => () => void;

  const leave: Outage = (writer, down) => {
    for (const { id } of down) writer.leave(id);
    return () => down.map((agent) => writer.join(agent));
  };
  const fallSilent: Outage = (writer, down) => {
    const { ttl_ms = 0, grace_ms = 0 } = heartbeat ?? {};
    const beat = (agents: Agent[]): unknown => agents.map(({ id }) => writer.add({ type: "heartbeat", agent: id }));
    const others = ladder(writer)
      .flat()
      .filter((agent) => !down.includes(agent));
    // The others are heard from on the way, so that the end of the wait is all that frees them for a waiting step.
    const last = Math.min(ttl_ms - 1, writer.draw.pick([0, 2]));
    writer.wait(ttl_ms + grace_ms + 1 - last);
    beat(others);
    writer.wait(last);
    return () => beat(down);
  };
  const keepFailing: Outage = (writer, down) => {
    const { failures = 0, cooldown_ms = 0, grace_ms = 0 } = breaker ?? {};
    for (let left = failures * down.length; left > 0; left--) writer.end("fail", writer.running[0] ?? writer.submit());
    return () => {
      writer.finishAll();
      writer.waitAlive(cooldown_ms + grace_ms + 1);
      for (const _ of down) writer.serve();
    };
  };

  /** The first tier goes down, or all but one of it, or the first two. Then it comes back, and must get the steps again. */
  const outage = (goDown: Outage): Phase =>
    withBackups((writer) => {
      const { draw } = writer;
      const [first = [], second = [], third] = ladder(writer);
      const some = first.length > 1 && draw.chance(0.5) ? first.slice(1) : first;
      if (draw.chance(0.4)) writer.fill();
      const comeBack = goDown(writer, third && draw.chance(0.3) ? [...first, ...second] : some);
      writer.serve();
      if (draw.chance(0.4)) writer.fill();
      comeBack();
      if (draw.chance(0.7)) writer.finishAll();
      writer.submit();
    });

  /** One step fails its way down the tiers. The next must start at the top again. */
  const failOver = withBackups((writer) => {
    const step = writer.submit();
    for (let left = writer.draw.int(1, 3); left > 0; left--) writer.end("fail", step);
    writer.end("finish", step);
    writer.submit();
  });

  const phases: Weighted[] = [
    [4, merelyBusy],
    [1, outage(leave), "leave", "join"],
    [on_fail === "retry" ? 3 : 0.5, failOver, "fail"],
  ];
  if (heartbeat) phases.push([4, outage(fallSilent)]);
  if (breaker) phases.push([3, outage(keepFailing)]);
  return () => ({ script: { phases } });
}
