// With the Shard strategy, calls fail while their node's breaker is open, though another node is healthy.
import { setTimeout as sleep } from "node:timers/promises";
import { Errors, ServiceBroker } from "moleculer";

const brokerOf = (nodeID, more) => new ServiceBroker({ nodeID, transporter: "Fake", logger: false, ...more });
let broken;
const workers = ["a", "b"].map((id) => {
  const worker = brokerOf(id);
  const run = () => (id === broken ? Promise.reject(new Errors.MoleculerError("down", 500)) : id);
  worker.createService({ name: "work", actions: { run } });
  return worker;
});
const caller = brokerOf("caller", {
  registry: { strategy: "Shard", strategyOptions: { shardKey: "user" } },
  circuitBreaker: { enabled: true, minRequestCount: 3, halfOpenTime: 600_000 },
});
await Promise.all([caller, ...workers].map((broker) => broker.start()));
while (caller.registry.getActionEndpoints("work.run")?.count() !== 2) await sleep(10);

const ask = async () => caller.call("work.run", { user: "u1" });
const call = () => ask().catch((error) => error.message);
broken = await call();
const results = [await call(), await call(), await call(), await call()];
console.log(`The node of u1 breaks, and the other is healthy. The fourth call then gives: ${results.at(-1)}`);
await Promise.all([caller, ...workers].map((broker) => broker.stop()));
console.log(results.at(-1) === "Strategy returned an invalid endpoint." ? "reproduced" : "not reproduced");
