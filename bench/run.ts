// npm run bench [-- power false-alarms speed]. It measures dist/, which is what ships, and prints Markdown tables.
import { cpus, totalmem } from "node:os";
import { faults } from "../dist/routers/faults/index.js";
import { poolFaults } from "../dist/routers/faults/pool/index.js";
import { anyContractParts } from "./any-contract.js";
import { blindParts } from "./blind.js";
import { caught } from "./caught.js";
import { copies } from "./copies.js";
import { coverage } from "./coverage.js";
import { falseAlarms } from "./false-alarms.js";
import { frameworks } from "./frameworks.js";
import { handoffParts } from "./handoffs.js";
import { logs } from "./logs.js";
import { power } from "./power.js";
import { problemParts } from "./problems.js";
import { released } from "./released.js";
import { speedParts } from "./speed.js";
import { startUp } from "./start-up.js";
import { timelineParts } from "./timelines/index.js";
import { waiverParts } from "./waivers.js";

const PARTS = {
  power: () => power({ seeds: Number(process.env.SEEDS ?? 30) }),
  caught: () => caught(faults),
  "pool-caught": () => caught(poolFaults),
  "false-alarms": falseAlarms,
  ...blindParts,
  ...speedParts,
  released,
  copies,
  "start-up": startUp,
  logs,
  frameworks,
  coverage,
  ...anyContractParts,
  ...problemParts,
  ...waiverParts,
  ...timelineParts,
  ...handoffParts,
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`No part is called ${unknown}. Choose from ${Object.keys(PARTS).join(", ")}.`);

console.log(
  `Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB\n`,
);
for (const name of asked) await PARTS[name]();
