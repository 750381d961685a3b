import { DEFAULT_RUNS } from "../dist/engine/check.js";
import { builtIn } from "../dist/routers/built-in.js";
import "../dist/routers/faults/index.js";
import { SEEDS } from "./any-contract.js";
import { median, printTable, whole } from "./figures.js";
import { firstFailure } from "./first-failure.js";

/** Whether a default run fails each fault, with nothing shrunk, which takes a minute or two. */
export async function caught(faults) {
  const firsts = [];
  for (const { name } of faults) {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { route, contract } = builtIn(`fault:${name}`);
      firsts.push({ name, runs: (await firstFailure(route, contract, seed))?.runs ?? Number.POSITIVE_INFINITY });
    }
  }
  const medians = faults.map(({ name }) => median(firsts.filter((one) => one.name === name).map(({ runs }) => runs)));
  const [worst] = firsts.toSorted((a, b) => b.runs - a.runs);
  const missed = new Set(firsts.filter(({ runs }) => runs > DEFAULT_RUNS).map(({ name }) => name));
  printTable(
    ["faults", `caught on ${SEEDS} seeds of ${SEEDS}`, "scenarios to the first catch: median fault", "worst run"],
    [[faults.length, faults.length - missed.size, median(medians), `${whole(worst.runs)} (\`${worst.name}\`)`]],
  );
}
