// Three tasks with real processes: first against all three rebuilt faults, then with each fixed in turn.
//   routecheck probe probes/three-tasks.ts [--out DIR]    or    tsx probes/three-tasks.ts [DIR]
// In a CommonJS project, end your copy's name in .mts.
import { probe } from "routecheck";

const out = process.argv[2] ?? "reports/latest";
const faults = ["union-coverage", "verbatim-gate", "similarity-veto"];

for (let fixed = 0; fixed <= faults.length; fixed++) {
  const left = faults.slice(fixed);
  const target = left.length > 0 ? `fault:${left.join("+")}` : "reference";
  // Add `scenario`, or `fleet` and `plan`, to probe your own agents.
  const { defects, live } = await probe({ target, out: `${out}/run-${fixed + 1}` });

  const unserved = live?.steps.filter((step) => step.agent === null).length;
  console.log(`${target}: ${unserved} of 3 tasks found no agent`);
  for (const defect of defects) console.log(`  ${defect.message}\n    ${defect.replay}`);
  if (defects.length !== left.length) process.exitCode = 1;
}
