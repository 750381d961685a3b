// A program: `unshare --net node namespace-holder.js DOORS` furnishes an empty network namespace, and keeps it alive.
import { spawnSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { getServers } from "node:dns";
import { once } from "node:events";
import { createServer, isIP, isIPv4 } from "node:net";
import type { Door, HolderMessage } from "./namespace.js";

const doors: Door[] = JSON.parse(process.argv[2] ?? "[]");
const nameServers = [...new Set(getServers().filter(isIP))];
const tell = (message: HolderMessage, server?: ReturnType<typeof createServer>): Promise<unknown> =>
  new Promise((sent) => process.send?.(message, server, {}, sent));
process.on("disconnect", () => process.exit());
process.on("uncaughtException", ({ message }) => {
  console.error(message);
  process.exit(1);
});

const addresses = [...nameServers, ...doors.map(({ address }) => address)].filter((one) => !/^127\.|^::1$/.test(one));
const { error, status, stderr } = spawnSync("ip", ["-batch", "-"], {
  input: ["link set lo up", ...addresses.map((address) => `address replace ${address} dev lo`), ""].join("\n"),
  env: { PATH: `${process.env.PATH}:/usr/sbin:/sbin` },
});
if (status !== 0) throw new Error(error ? "the program ip (iproute2) is not installed" : `ip: ${stderr}`);

for (const door of new Map(doors.map((door) => [`${door.address} ${door.port}`, door])).values()) {
  const server = createServer().listen(door.port, door.address);
  await once(server, "listening");
  await tell({ door }, server);
  // Or else this process would accept some of the connections.
  server.close();
}

// The system's name servers are played here, which shows what a client that ignores the proxy variables was after.
for (const address of nameServers) {
  const socket = createSocket(isIPv4(address) ? "udp4" : "udp6").on("error", () => {});
  socket.on("message", async (query, from) => socket.send(await answerTo(query), from.port, from.address));
  socket.bind(53, address);
}
await tell({ ready: true });

/** A DNS answer (RFC 1035): the address of a door, or "no such name". */
async function answerTo(query: Buffer): Promise<Buffer> {
  const labels: string[] = [];
  let at = 12;
  for (let length = query[at]; length; at += length + 1, length = query[at])
    labels.push(query.toString("latin1", at + 1, at + 1 + length));
  const name = labels.join(".").toLowerCase();
  const door = doors.find(({ host }) => host === name);
  if (!door) await tell({ refused: name });
  const asksForIPv4 = query[at + 1] === 0 && query[at + 2] === 1;
  const record =
    door && asksForIPv4 ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 60, 0, 4, ...door.address.split(".").map(Number)] : [];
  const header = [0x81, door ? 0x80 : 0x83, 0, 1, 0, record.length > 0 ? 1 : 0, 0, 0, 0, 0];
  return Buffer.from([...query.subarray(0, 2), ...header, ...query.subarray(12, at + 5), ...record]);
}
