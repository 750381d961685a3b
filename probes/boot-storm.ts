// The same three queries under the auction and the dispatcher, with real processes. Both routers are models.
//   routecheck probe probes/boot-storm.ts    or    tsx probes/boot-storm.ts
// In a CommonJS project, end your copy's name in .mts.
import { probe } from "routecheck";

for (const [target, roster] of [
  ["auction", "auction-era"],
  ["cambrian", "dispatch-era"],
]) {
  const { live } = await probe({ target });
  console.log(`${target}, on the ${roster} roster`);
  for (const { step, agent, boots, messages_before_work, selection_ms = 0, work_ms = 0 } of live?.steps ?? []) {
    const wasted = boots.filter((id) => id !== agent).length;
    const counts = `boots ${boots.length}, wasted ${wasted}, messages before the choice ${messages_before_work}`;
    console.log(`  ${step.padEnd(6)}${counts}, selection ${selection_ms.toFixed(1)} ms, work ${work_ms.toFixed(1)} ms`);
  }
}
