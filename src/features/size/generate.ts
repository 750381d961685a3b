import type { Expression } from "../../contract/expression.js";
import type { Contract } from "../../contract/types.js";
import type { Additions, Setting } from "../../generate/hooks.js";
import type { Phase, TimelineWriter } from "../../generate/timeline/script.js";
import type { Step } from "../../scenario/types.js";
import { redrawing } from "../fields/numeric.js";
import { attempt, trialsOf } from "../fields/trials.js";

export function generateSizes(size: Expression<number>, contract: Contract): (setting: Setting) => Additions {
  const sizes = [...new Set(trialsOf(contract).flatMap(({ agent, step }) => attempt(size, agent, step, 0) ?? []))];
  const large = sizes.filter((one) => one > 1);
  const redrawn = redrawing("step", size, contract);
  const isListed = Array.isArray(contract.timeline?.slots);

  return ({ draw, given }) => {
    const anySize = ({ mainStep }: TimelineWriter): Step => (given.plans ? mainStep : redrawn(mainStep, draw));

    /** Steps of mixed sizes come and go on one agent, to show a count of slots that goes by steps at either end. */
    const pack: Phase = (writer) => {
      if (draw.chance(0.6)) writer.finishAll();
      for (let left = draw.int(2, 5); left > 0; left--) {
        writer.submit(anySize(writer));
        if (draw.chance(0.35)) writer.endOne(draw.pick(["finish", "finish", "fail", "cancel"]));
      }
      writer.finishAll();
      writer.fill();
    };
    /** Steps of mixed sizes wait, and one that ends may make room for none of them, or for several. */
    const drain: Phase = (writer) => {
      writer.submit(anySize(writer));
      writer.fill();
      for (let left = draw.int(1, 3); left > 0; left--) writer.submit(anySize(writer));
      if (draw.chance(0.3)) writer.end("cancel", writer.waiting[0]);
      writer.finishAll();
    };
    return {
      agent(agent) {
        // Most agents have one or two slots, where a large step would never run. These fit one exactly, or nearly two.
        if (isListed || !agent.slots || large.length === 0 || draw.chance(0.35)) return;
        const room = draw.pick(large);
        agent.slots = draw.pick([room, room, room + 1, 2 * room - 1, 2 * room]);
      },
      script: {
        phases: [
          [5, pack],
          [4, drain],
        ],
      },
    };
  };
}
