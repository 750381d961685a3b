import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";

const HERE = import.meta.dirname;
export const CHECKOUT = join(HERE, "../..");
export const MAIN = join(CHECKOUT, "dist/cli/main.js");
export const DEFAULT_CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "routecheck-published");

/** The file that pins a router says where it comes from. `into` is the folder that `install` fills. */
export const REGISTRIES = {
  npm: {
    pins: "package-lock.json",
    into: "node_modules",
    install: "npm ci --ignore-scripts --no-audit --no-fund",
    runner: "node",
  },
  "conda-forge": {
    pins: "environment.yml",
    into: "env",
    install: "micromamba create -q -y -p ./env -f environment.yml",
    runner: "python",
  },
};
type Registry = keyof typeof REGISTRIES;

export interface PublishedRouter {
  name: string;
  registry: Registry;
  /** The folders that hold a routecheck.yaml, and the scripts in confirm/. Both are relative to this folder. */
  checks: string[];
  scripts: string[];
  /** The folder has no routecheck.yaml. `init --framework NAME` writes that and the adapter, as it does for a user. */
  isReady: boolean;
  /** Its contract has `handoffs`. */
  isFramework: boolean;
}

export interface Installed {
  /** It holds a copy of the router's folder, with the packages in it. */
  cache: string;
  env: NodeJS.ProcessEnv;
  runner: string;
  /** The text of the file that pins the versions. */
  pins: string;
}

export function publishedRouters(): PublishedRouter[] {
  return readdirSync(HERE, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const files = readdirSync(join(HERE, name), { recursive: true, encoding: "utf8" }).sort();
      const registry = (Object.keys(REGISTRIES) as Registry[]).find((key) => files.includes(REGISTRIES[key].pins));
      const checks = files.filter((file) => /^([^/]+\/)?routecheck\.yaml$/.test(file));
      const isReady = checks.length === 0;
      if (!registry) throw new Error(`${name} needs its pinned versions.`);
      return {
        name,
        registry,
        checks: isReady ? [name] : checks.map((file) => join(name, dirname(file))),
        scripts: files.filter((file) => /^confirm\/[^/]+\.(?!md$)\w+$/.test(file)).map((file) => join(name, file)),
        isReady,
        isFramework:
          isReady || checks.some((file) => /^ +handoffs:/m.test(readFileSync(join(HERE, name, file), "utf8"))),
      };
    });
}

/** Copies the router's folder into the cache, and installs its packages there unless their pins are unchanged. */
export function install({ name, registry, isReady }: PublishedRouter, cache: string): Installed {
  const { pins, into, install: commandLine, runner } = REGISTRIES[registry];
  const folder = join(cache, name);
  mkdirSync(folder, { recursive: true });
  for (const old of readdirSync(folder)) if (old !== into) rmSync(join(folder, old), { recursive: true });
  cpSync(join(HERE, name), folder, { recursive: true });
  if (isReady) execFileSync(process.execPath, [MAIN, "init", "--framework", name], { cwd: folder });

  const env = {
    ...process.env,
    PATH: [join(folder, into, "bin"), ...newerNode(folder, cache), process.env.PATH].join(delimiter),
    // A Python adapter imports the event loop from the example, as a user's would from the file that `init` wrote.
    PYTHONPATH: join(CHECKOUT, "probes/adapters"),
    // Python orders a set of strings differently in each process, and so would break ties differently.
    PYTHONHASHSEED: "0",
  };
  const wanted = readFileSync(join(folder, pins), "utf8");
  const stamp = join(folder, into, ".installed-from");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
    console.log(`Installing ${name} from ${registry} in ${folder}`);
    rmSync(join(folder, into), { recursive: true, force: true });
    const [program = "", ...args] = commandLine.split(" ");
    execFileSync(program, args, { cwd: folder, env, stdio: "inherit" });
    writeFileSync(stamp, wanted);
  }
  return { cache, env, runner, pins: wanted };
}

/**
 * The folder of a newer Node, if the router's package.json asks for more than this one, as in `"node": ">=22"`.
 * NEWER_NODE names that folder. Without it, Node is installed in the cache from conda-forge.
 */
function newerNode(folder: string, cache: string): string[] {
  const manifest = join(folder, "package.json");
  const range: string = (existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).engines?.node) || "0";
  if (process.versions.node.localeCompare(range.replace(">=", ""), "en", { numeric: true }) >= 0) return [];
  if (process.env.NEWER_NODE) return [process.env.NEWER_NODE];
  const prefix = join(cache, ".node");
  if (!existsSync(join(prefix, "bin/node"))) {
    console.log(`${basename(folder)} needs Node ${range}. Installing Node 24 from conda-forge in ${prefix}`);
    execFileSync("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", "nodejs=24"], { stdio: "inherit" });
  }
  return [join(prefix, "bin")];
}
