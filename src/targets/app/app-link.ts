import type { RunOutcome } from "../../scenario/handoffs/transcript.js";
import { UsageError } from "../../scenario/usage-error.js";
import { type Child, startChild } from "../child.js";
import type { HandoffLink, Settings } from "../link.js";
import { boundedLog } from "../log.js";
import { watchdog } from "../watchdog.js";
import { thrownIn } from "./stack-trace.js";

export const NEEDS_A_FLEET =
  "--app needs a contract with `handoffs`, and the app's agents in --fleet. To have both written, run init --handoffs --app COMMAND.";

/** Node prints an error's fields below its frames, and those of an API's error may fill many screens. */
const TRACE_CHARACTERS = 200_000;

/** `--app`: runs a command once for each scenario, with the user's question as the one line of its input. */
export function appLink(
  command: string,
  settings: Pick<Settings, "timeout" | "confine">,
  hashSeed?: number,
): HandoffLink {
  let running: { child: Child; abandon(): void } | undefined;
  /** The longest that a run has taken. Each run pays for the app's start-up, which must not count as a hang. */
  let slowest: number | undefined;
  const allowed = (): number =>
    slowest === undefined ? Math.max(10_000, 2 * settings.timeout) : settings.timeout + 3 * slowest;

  function reset(): Child | undefined {
    const { child, abandon } = running ?? {};
    running = undefined;
    abandon?.();
    child?.kill();
    return child;
  }

  return {
    restartable: true,
    send({ scenario, model }, reply) {
      const confinement = settings.confine?.(model.key);
      if (!confinement) return reply({ neverStarts: new UsageError(NEEDS_A_FLEET) });
      const [child, log, began] = [startChild(command, hashSeed, confinement), boundedLog(), performance.now()];
      const clock = watchdog(allowed, () => {
        const message = `The app did not exit in ${Math.round(allowed())} ms.`;
        reset();
        reply({ fault: { kind: "timeout", message, log: log.lastLines() } });
      });
      running = { child, abandon: clock.stop };
      clock.reset();
      let errors = "";
      child.stdin.end(`${scenario.input}\n`);
      child.stdout.setEncoding("utf8").on("data", log.add);
      child.stderr.setEncoding("utf8").on("data", (text: string) => {
        log.add(text);
        errors = (errors + text).slice(-TRACE_CHARACTERS);
      });
      child.ended.then((how) => {
        if (running?.child !== child) return;
        reset();
        slowest = Math.max(slowest ?? 0, performance.now() - began);
        const ended: RunOutcome =
          how === "exited with code 0"
            ? { outcome: "done" }
            : { outcome: "threw", ...(thrownIn(errors) ?? { kind: "Exit", message: `The app ${how}.` }) };
        reply({ ended, log: log.lastLines() });
      });
    },
    reset,
    async close() {
      await reset()?.ended;
    },
  };
}
