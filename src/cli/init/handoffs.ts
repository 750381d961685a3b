import { launcher } from "../../report/pasteable.js";
import { shellCommand } from "../../report/text.js";
import { UsageError } from "../../scenario/usage-error.js";
import { LAST_STEPS, PYTHON_TOOLCHAIN, shipped, writeProject } from "./starter.js";

/** Plain `init --handoffs`: an adapter around a small framework that passes, for the user to put theirs in its place. */
export function initHandoffs(lang = "ts"): void {
  if (lang === "go")
    throw new UsageError("There is no hand-off adapter in Go. Give --lang ts or python, or --app COMMAND.");
  const inPython = lang === "python";
  const path = inPython ? "routecheck_adapter.py" : "routecheck-adapter.mts";
  writeProject({
    file: { path, text: shipped(`probes/adapters/handoffs.${inPython ? "py" : "mts"}`) },
    config: "routecheck-handoffs.yaml",
    router: [inPython ? `exec: python3 ${path}` : `target: ${path}`],
    contract: [
      "topology: graph # or star, or tree",
      "control: transfer # or return, if the caller runs again once the callee has answered",
      "parallel: one # or all, if one answer may start two agents",
      "max_turns: true # it has a limit on turns",
      "disabled: true # an agent can be switched off",
    ],
    toolchain: inPython ? PYTHON_TOOLCHAIN : [],
  });
  console.log(`
This tests a framework on generated agents. To test an app of your own, use init --handoffs --app COMMAND instead.

Next:
  1. Run ${shellCommand([...launcher(), "check"])}
     The adapter starts as a small framework, which passes.
  2. Make run in ${path} build and run the agents with your framework, and check again.
${LAST_STEPS}`);
}
