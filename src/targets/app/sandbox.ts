import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { packageFile } from "../../package.js";
import type { Protection } from "../../result/exploration.js";
import { UsageError } from "../../scenario/usage-error.js";
import type { Confinement } from "../child.js";
import { variablesInFiles } from "./env-files.js";
import { allowedBy, destinationsOf, refusingProxy } from "./hosts.js";
import { keysAmong, makersVariables, redirectFor } from "./makers.js";
import { openNamespace } from "./namespace.js";

/** Keeps the processes of a user's app from real models. */
export interface Sandbox {
  /** How to start a process whose clients are to call the stand-in with this key. One that was never issued means the open run. */
  confinement(key?: string): Confinement;
  protection(): Protection;
  /** The work's result, or a UsageError as soon as any process has tried a maker's real address. */
  unlessBreached<T>(work: Promise<T>): Promise<T>;
  close(): void;
}

const MOST_HOSTS = 20;

/** `url` is the stand-in model's. */
export async function openSandbox(url: string, allowHosts: string[] = []): Promise<Sandbox> {
  const open = [...destinationsOf(url), ...allowHosts.flatMap(allowedBy)];
  const ownKeys = keysAmong([...Object.entries(process.env), ...variablesInFiles(process.cwd())]);
  const [refused, breach] = [new Set<string>(), new AbortController()];
  function onRefused(host: string): void {
    // A resolver tries a name that failed again, with each of the system's search domains after it.
    if (refused.size < MOST_HOSTS && ![...refused].some((name) => host.startsWith(`${name}.`))) refused.add(host);
    const redirect = redirectFor(host);
    const cause = `The app tried to reach ${host}, which serves real models, and was stopped.`;
    if (redirect) breach.abort(new UsageError(`${cause} To send it to the stand-in, ${redirect}.`));
  }

  const proxy = refusingProxy(open, onRefused).listen(0, "127.0.0.1").unref();
  await once(proxy, "listening");
  const { port } = proxy.address() as AddressInfo;
  const opened = await openNamespace([...open, { host: "127.0.0.1", port }], onRefused);
  const namespace = typeof opened === "string" ? undefined : opened;
  const sockets = new Set<Socket>();
  for (const server of [proxy, ...(namespace?.servers ?? [])])
    server.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));

  const [address, direct] = [`http://127.0.0.1:${port}`, ["localhost", "::1", ...open.map(({ host }) => host)]];
  const proxies = { HTTP_PROXY: address, HTTPS_PROXY: address, ALL_PROXY: address, NO_PROXY: direct.join(",") };
  const guard = JSON.stringify(packageFile("dist/targets/app/node-guard.cjs"));
  const variables = {
    ...proxies,
    ...Object.fromEntries(Object.entries(proxies).map(([name, value]) => [name.toLowerCase(), value])),
    ROUTECHECK_PROXY_PORT: String(port),
    NODE_OPTIONS: `--require ${guard} ${process.env.NODE_OPTIONS ?? ""}`,
  };
  return {
    confinement: (key = "routecheck-dummy-key") => ({
      env: { ...makersVariables({ url, key }, ownKeys), ...variables },
      launcher: namespace?.launcher ?? [],
    }),
    protection: () => ({
      ...(typeof opened === "string" ? { level: "proxy", why: opened } : { level: "namespace" }),
      allowed_hosts: allowHosts,
      refused_hosts: [...refused].sort(),
    }),
    unlessBreached: (work) =>
      new Promise((resolve, reject) => {
        const stop = (): void => reject(breach.signal.reason);
        breach.signal.addEventListener("abort", stop);
        if (breach.signal.aborted) stop();
        work.then(resolve, reject).finally(() => breach.signal.removeEventListener("abort", stop));
      }),
    close() {
      proxy.close();
      namespace?.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
