import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

/** A line for the shell, or a program and its arguments. */
export type Command = string | [string, ...string[]];

export interface Child extends Pick<ChildProcessWithoutNullStreams, "stdin" | "stdout" | "stderr"> {
  /** How it ended, such as "exited with code 3". By then its output has been read, and its children killed. */
  readonly ended: Promise<string>;
  endsWithin(milliseconds: number): Promise<boolean>;
  kill(): void;
  /** End of input, then SIGTERM, then SIGKILL. */
  stop(): Promise<void>;
}

/** What a process is started under: variables that replace ours, and a program that runs it, such as `nsenter`. */
export interface Confinement {
  env: Record<string, string>;
  launcher: string[];
}

const GRACE_MS = 500;
const HAS_GROUPS = process.platform !== "win32";

const running = new Set<() => void>();
process.on("exit", () => {
  for (const kill of running) kill();
});

/** Python's clients send even a call to loopback through the user's proxy, where it would never reach the stand-in model. */
export function directToLoopback(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const listed = env.no_proxy || env.NO_PROXY;
  if (listed === "*" || !Object.keys(env).some((name) => /^(http|all)_proxy$/i.test(name))) return {};
  const hosts = listed ? `${listed},127.0.0.1` : "127.0.0.1";
  return { no_proxy: hosts, NO_PROXY: hosts };
}

/** Starts a command in a process group of its own, which never outlives this process. */
export function startChild(command: Command, hashSeed = 0, confinement?: Confinement): Child {
  // Python orders a set differently in each process unless told not to, and a case must replay on a fresh one.
  const env = {
    PYTHONHASHSEED: String(hashSeed),
    ...process.env,
    ...directToLoopback(process.env),
    ...confinement?.env,
  };
  const options = { detached: HAS_GROUPS, env };
  const words = typeof command === "string" ? ["/bin/sh", "-c", command] : command;
  const [program = "", ...args] = [...(confinement?.launcher ?? []), ...words];
  const child =
    typeof command === "string" && !HAS_GROUPS
      ? spawn(command, { ...options, shell: true })
      : spawn(program, args, options);
  const { pid, stdin, stdout, stderr } = child;
  const dismissGuard = HAS_GROUPS && pid ? guard(pid) : undefined;
  running.add(kill);
  // A write to a process that has died fails, and `ended` tells why.
  stdin.on("error", () => {});

  function signal(name: NodeJS.Signals): void {
    try {
      if (pid && running.has(kill)) process.kill(HAS_GROUPS ? -pid : pid, name);
    } catch {
      // The whole group has gone already.
    }
  }

  function kill(): void {
    signal("SIGKILL");
    running.delete(kill);
    dismissGuard?.();
  }

  const ended = new Promise<string>((resolve) => {
    child.on("error", (error) => resolve(`could not be run (${error.message})`));
    child.on("close", (code, name) => resolve(name ? `was killed by ${name}` : `exited with code ${code}`));
    child.on("exit", () => {
      kill();
      // A descendant that left the group may hold the pipes open for good.
      setTimeout(() => setImmediate(() => [stdout, stderr].map((stream) => stream.destroy())), GRACE_MS).unref();
    });
  });

  function endsWithin(milliseconds: number): Promise<boolean> {
    return Promise.race([ended.then(() => true), sleep(milliseconds, false, { ref: false })]);
  }

  async function stop(): Promise<void> {
    stdin.end();
    if (!(await endsWithin(GRACE_MS))) signal("SIGTERM");
    if (!(await endsWithin(GRACE_MS))) kill();
    await ended;
  }

  return { stdin, stdout, stderr, ended, endsWithin, kill, stop };
}

/**
 * An exit hook does not run when a signal kills this process, or when a worker thread is terminated. So a shell waits
 * on a pipe from here, and kills the group if that closes. Gives the function that dismisses it.
 */
function guard(group: number): () => void {
  const shell = spawn("/bin/sh", ["-c", `read _; kill -s KILL -- -${group}`], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  shell.on("error", () => {});
  return () => shell.kill("SIGKILL");
}
