// A socket costs several times what the stand-in, the framework and the judge do together. So here `fetch` hands each
// request straight to the stand-in. All else is as in a check: the generator, the learning of the dialect, and the judge.
import { askAndJudge } from "../../src/engine/examine.js";
import { suiteOf } from "../../src/features/index.js";
import { plainHandoffs } from "../../src/generate/handoffs/scenario.js";
import { randomScenarios } from "../../src/generate/scenario.js";
import { startModel } from "../../src/stand-ins/model/model.js";
import { learnDialect, PLAIN_FLEET } from "../../src/stand-ins/model/player/learn.js";
import { outcomeOfRun } from "../../src/targets/framework.js";
import { scriptOf } from "../../src/targets/watched.js";

/** With no socket to wait for, a run that has not ended by the next turn of the event loop never will. */
const hang = () => new Promise((resolve) => setImmediate(resolve, { outcome: "hung", message: "it was silent" }));

/** Yields the judgement of each of a check's first scenarios. Nothing is shrunk or confirmed. */
export async function* judgementsOn(framework, contract, { runs, seed = 1 }) {
  const [model, realFetch] = [await startModel(), globalThis.fetch];
  globalThis.fetch = async (url, { headers, body }) => {
    const answer = model.respond({ url: url.slice(url.indexOf("/v1")), headers, body });
    const [text, json] = [async () => answer.body, async () => JSON.parse(answer.body)];
    return { ok: answer.status === 200, status: answer.status, text, json };
  };
  const run = ({ moves: _, allowed: __, ...scenario }, { url, key }) =>
    Promise.race([outcomeOfRun(framework, { scenario, model: { url, key } }), hang()]);
  try {
    const plain = scriptOf(plainHandoffs(PLAIN_FLEET, contract), contract);
    const dialect = await learnDialect(model, plain, (access) => run(plain, access));
    async function ask(scenario) {
      const script = scriptOf(scenario, contract);
      const opened = model.open(script, dialect);
      const outcome = await run(script, opened);
      return { decisions: [], transcript: { calls: opened.close(), outcome } };
    }
    const scenarioAt = randomScenarios(suiteOf(contract), seed);
    for (let index = 0; index < runs; index++) yield await askAndJudge(scenarioAt(index), ask, contract);
  } finally {
    globalThis.fetch = realFetch;
    await model.stop();
  }
}

/** How many scenarios it takes until one fails under this invariant. Infinity if none of `runs` does. */
export async function runsToCatch(framework, contract, invariant, extent) {
  let runs = 0;
  for await (const { failures } of judgementsOn(framework, contract, extent)) {
    runs++;
    if (failures.some((failure) => failure.invariant === invariant)) return runs;
  }
  return Number.POSITIVE_INFINITY;
}
