import type { Scenario } from "../../../scenario/types.js";
import { counted, shown } from "../../text.js";
import { Choice } from "../parts/choice.js";
import { type Inputs, type RouterChoice, routerLabel } from "./experiment.js";

const CAPS = [3, 6];

interface ControlsProps {
  base: Scenario;
  routers: RouterChoice[];
  inputs: Inputs;
  change(inputs: Inputs): void;
}

export function Controls({ base, routers, inputs, change }: ControlsProps) {
  const { router, cap, unavailable } = inputs;
  const isMarket = router.name === "market";
  const present = base.agents.filter((agent) => agent.routable);
  const nobody = isMarket && present.some((agent) => !agent.available) ? "Nobody else" : "Nobody";
  return (
    <>
      <Choice
        label="Router"
        options={routers}
        value={router}
        text={routerLabel}
        choose={(next) => change({ ...inputs, router: next })}
      />
      {isMarket && !router.decisions && (
        <Choice
          label="Budget per task"
          options={[...new Set([...CAPS, base.policy.budget_per_task])]}
          value={cap}
          text={(credits) => (credits === undefined ? "No cap" : counted(credits, "credit"))}
          choose={(next) => change({ ...inputs, cap: next })}
        />
      )}
      {!router.decisions && (
        <Choice
          label={isMarket || router.name === "auction" ? "Unavailable bidder" : "Unavailable agent"}
          options={[undefined, ...present.map((agent) => agent.id)]}
          value={unavailable}
          text={(id) => (id === undefined ? nobody : shown(id))}
          choose={(next) => change({ ...inputs, unavailable: next })}
        />
      )}
    </>
  );
}
