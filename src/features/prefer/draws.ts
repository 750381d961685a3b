import { compileExpression } from "../../contract/expression.js";
import type { Contract } from "../../contract/types.js";
import type { Phase, Script } from "../../generate/timeline/script.js";
import { redrawing } from "../fields/numeric.js";

const MOST_ADDED = 8;

/**
 * Under `prefer_among`, a winner can be wrong only among several able agents that `prefer` tells apart. So this story adds
 * copies of the main agent that differ in nothing else, and gives them steps that stay.
 */
export function drawsScript(contract: Contract, among: number): Script {
  const reads = contract.prefer.flatMap((source) => compileExpression(source, contract, "number").reads);
  const redrawn = redrawing("agent", { reads }, contract);
  const isListed = Array.isArray(contract.timeline?.slots);
  const crowd: Phase = (writer) => {
    const { slots: _, ...unlimited } = writer.mainAgent;
    const like = isListed ? writer.mainAgent : unlimited;
    writer.update(like);
    const count = Math.min(among - writer.draw.pick([1, 1, 0]), MOST_ADDED);
    for (let left = count; left > 0; left--) writer.addTwin(({ id }) => redrawn({ ...like, id }, writer.draw));
    writer.waitAlive(0);
    for (let left = 3 * count; left > 0; left--) writer.submit();
  };
  return { phases: [[12, crowd]] };
}
