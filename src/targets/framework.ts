import type { Framework, HandoffFleet, ModelAccess } from "../scenario/handoffs/scenario.js";
import type { RunOutcome } from "../scenario/handoffs/transcript.js";
import { unplayableIn } from "../scenario/unplayable.js";
import type { HandoffLink, Settings } from "./link.js";
import { watchdog } from "./watchdog.js";
import { outcomeIn } from "./wire.js";

/** Calls an adapter, and says how its run ended. It may also return an error, or an answer as the wire has it. */
export async function outcomeOfRun(
  run: Framework,
  { scenario, model }: { scenario: HandoffFleet; model: ModelAccess },
): Promise<RunOutcome | { unplayable: string }> {
  try {
    const returned = await run(scenario, model);
    if (returned instanceof Error) throw returned;
    const { unplayable } = Object(returned);
    return typeof unplayable === "string" ? { unplayable } : (outcomeIn(Object(returned)) ?? { outcome: "done" });
  } catch (error) {
    const { message = error } = Object(error);
    return unplayableIn(error) ?? (outcomeIn({ outcome: "threw", kind: classOf(error), message }) as RunOutcome);
  }
}

/** A subclass may leave `name` as its built-in parent's. One that sets it may have had its class renamed by a minifier. */
function classOf(error: unknown): string {
  const { name, constructor: made } = Object(error);
  return (
    (name in globalThis ? [made?.name, name] : [name, made?.name]).find(
      (one) => typeof one === "string" && !["", "Error", "Object"].includes(one),
    ) ?? "Error"
  );
}

/** A framework in this process. `create` gives a fresh one. A run that hangs is left behind, as nothing can stop it. */
export function functionLink(create: () => Framework, settings: Settings, restartable: boolean): HandoffLink {
  let run = create();
  let stopTiming = (): void => {};
  return {
    restartable,
    send(request, reply) {
      const clock = watchdog(
        () => settings.timeout,
        () => reply({ fault: { kind: "timeout", message: "The run never ended." } }),
      );
      clock.reset();
      stopTiming = clock.stop;
      // The framework gets its own copy, as it would over the wire.
      outcomeOfRun(run, structuredClone(request)).then((ended) => {
        clock.stop();
        reply("unplayable" in ended ? ended : { ended });
      });
    },
    reset() {
      stopTiming();
      run = create();
    },
    close: async () => stopTiming(),
  };
}
