import type { Scenario } from "../../../scenario/types.js";
import { counted, shown } from "../../text.js";
import { Choice } from "../parts/choice.js";
import type { Inputs } from "./experiment.js";
import { hasBudget, kindOf, type RouterChoice, routerLabel } from "./routers.js";

const CAPS = [3, 6];

interface ControlsProps {
  base: Scenario;
  routers: RouterChoice[];
  inputs: Inputs;
  change(inputs: Inputs): void;
}

export function Controls({ base, routers, inputs, change }: ControlsProps) {
  const { router, cap, unavailable } = inputs;
  const kind = kindOf(router);
  const present = base.agents.filter((agent) => agent.routable);
  const nobody = kind === "market" && present.some((agent) => !agent.available) ? "Nobody else" : "Nobody";
  return (
    <>
      <Choice
        label="Router"
        options={routers}
        value={router}
        text={routerLabel}
        choose={(next) => change({ ...inputs, router: next })}
      />
      {hasBudget(router, base) && (
        <Choice
          label="Budget per task"
          options={[...new Set([...CAPS, base.policy.budget_per_task])]}
          value={cap}
          text={(credits) => (credits === undefined ? "No cap" : counted(credits, "credit"))}
          choose={(next) => change({ ...inputs, cap: next })}
        />
      )}
      {kind !== "recorded" && !base.events && (
        <Choice
          label={kind === "dispatcher" ? "Unavailable agent" : "Unavailable bidder"}
          options={[undefined, ...present.map((agent) => agent.id)]}
          value={unavailable}
          text={(id) => (id === undefined ? nobody : shown(id))}
          choose={(next) => change({ ...inputs, unavailable: next })}
        />
      )}
    </>
  );
}
