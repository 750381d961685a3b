// A stand-in agent: `node agent.js WITNESS_SOCKET`. It imports next to nothing, so that a boot is quick.
import { once } from "node:events";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { propose } from "../../routers/propose.js";
import { own } from "../../scenario/records.js";
import { type Identity, now, type Replies, type Report, type Request } from "./protocol.js";

// It lives only as long as the witness does, whoever started it and however the probe ends.
const witness = connect(process.argv[2] ?? "");
const leave = (): never => process.exit();
witness.on("close", leave).on("error", leave);
process.stdout.on("error", () => {});

const report = (event: Report): boolean => witness.write(`${JSON.stringify(event)}\n`);
const say = (reply: object): boolean => process.stdout.write(`${JSON.stringify(reply)}\n`);

report({ at: now(), up: process.pid });
const [introduction] = await once(createInterface(witness).on("error", leave), "line");
const self: Identity = JSON.parse(introduction);
say({ ready: self.id });

for await (const line of createInterface(process.stdin)) {
  if (line.trim() === "") continue;
  const request = parse(line);
  report({ at: now(), heard: { ask: request.ask, step: request.step } });
  const reply = await answer(request);
  if (request.ask === "work") report({ at: now(), done: true });
  say(reply);
}
witness.end();

function parse(line: string): Request {
  try {
    return { ...JSON.parse(line) };
  } catch {
    return {};
  }
}

async function answer({ ask, step = "", query = "", within_ms }: Request): Promise<Replies[keyof Replies] | object> {
  if (ask === "work") return { done: true };
  if (ask === "price") return { price: own(self.prices, step) ?? null };
  if (ask !== "bid") return { error: 'Send a line of JSON whose "ask" is "bid", "price" or "work".' };
  const reply_ms = self.bid?.reply_ms ?? 0;
  if (reply_ms > 0) await sleep(Math.min(reply_ms, within_ms ?? reply_ms));
  return { confidence: propose(self, String(query)), reply_ms };
}
