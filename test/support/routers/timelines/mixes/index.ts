import { parseContract } from "../../../../../src/features/index.js";
import { Draw } from "../../../../../src/generate/draw.js";
import { mix, seededRandom } from "../../../../../src/scenario/random.js";
import { mixedContract } from "./contract.js";
import { drawDesign } from "./design.js";
import { dispatcher } from "./dispatcher.js";

/** A contract that mixes the keys of `timeline`, and `count` sound dispatchers that keep it, each by its own design. */
export function soundMix(seed, count) {
  const draw = new Draw(seededRandom(mix(seed)));
  const contract = parseContract(mixedContract(draw));
  const designs = Array.from({ length: count }, () => drawDesign(draw));
  return { contract, designs, dispatchers: designs.map((design) => dispatcher(contract, design)) };
}
