import { parseContract } from "../../../../../src/features/index.js";
import { Draw } from "../../../../../src/generate/draw.js";
import { mix, seededRandom } from "../../../../../src/scenario/random.js";
import { mixedContract } from "./contract.js";
import { drawDesign } from "./design.js";
import { dispatcher } from "./dispatcher.js";

/** A contract that mixes the keys of `timeline`, and a sound dispatcher of some design that keeps it. */
export function soundMix(seed) {
  const draw = new Draw(seededRandom(mix(seed)));
  const [contract, design] = [parseContract(mixedContract(draw)), drawDesign(draw)];
  return { contract, design, route: dispatcher(contract, design) };
}
