import type { Protection } from "../../result/exploration.js";
import type { ModelAccess, Script } from "../../scenario/handoffs/scenario.js";
import type { ModelRequest } from "../../stand-ins/model/apis/api.js";
import type { StandInModel } from "../../stand-ins/model/model.js";
import type { Ran, Reply, Settings } from "../link.js";
import { neverCalled, refuseWrongPieces, whyCutOff } from "./misfits.js";
import { openSandbox } from "./sandbox.js";

/** Plays the scenarios of a user's own app, inside a sandbox. */
export interface OwnApp {
  confine: Settings["confine"];
  play(script: Script, run: (access: ModelAccess) => Promise<Ran>): Promise<Reply>;
  close(): void;
}

const IN_THIS_PROCESS: Protection = {
  level: "none",
  why: "a function runs in the caller's own process",
  allowed_hosts: [],
  refused_hosts: [],
};

/** `allowHosts` is undefined for a target that has no process to confine. */
export async function openOwnApp(model: StandInModel, settings: Settings, allowHosts?: string[]): Promise<OwnApp> {
  const sandbox = allowHosts && (await openSandbox(model.url, allowHosts));
  let hasCalled = false;
  return {
    confine: sandbox?.confinement,
    async play(script, run) {
      const requests: ModelRequest[] = [];
      const { url, key, close } = model.open(script, undefined, (request) => requests.push(request));
      const running = run({ url, key });
      const { outcome, log = [], instead } = await (sandbox?.unlessBreached(running) ?? running).finally(close);
      const [calls, protection] = [close(), sandbox?.protection() ?? IN_THIS_PROCESS];
      settings.protection = protection;
      hasCalled ||= calls.length > 0;
      if (!hasCalled) throw neverCalled(outcome, log, protection);
      refuseWrongPieces(script, calls, requests);
      const unplayable = whyCutOff(outcome, protection);
      return instead ?? (unplayable ? { unplayable } : { decisions: [], transcript: { calls, outcome } });
    },
    close: () => sandbox?.close(),
  };
}
