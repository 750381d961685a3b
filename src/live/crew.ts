import { createInterface } from "node:readline";
import { Stopped } from "../engine/client.js";
import { UsageError } from "../scenario/usage-error.js";
import type { Replies, Request } from "../stand-ins/agents/protocol.js";
import type { Witness } from "../stand-ins/agents/witness.js";
import { type Child, startChild } from "../targets/child.js";
import { named } from "../wording/names.js";

/** Each is a Node process of some tens of megabytes. */
const MOST_PROCESSES = 64;
const PATIENCE_MS = 30_000;

/** The embedded kernel's agent processes. */
export interface Crew {
  /** Starts these together, even one that is running, and waits until they are ready. */
  start(ids: string[]): Promise<void>;
  /** Starts those that are not running. */
  ensure(ids: string[]): Promise<void>;
  ask<Ask extends keyof Replies>(id: string, request: Request & { ask: Ask }): Promise<Replies[Ask]>;
  dismiss(): Promise<void>;
}

interface Member {
  child: Child;
  lines: AsyncIterator<string>;
}

export function hireCrew(witness: Witness, signal?: AbortSignal): Crew {
  const children: Child[] = [];
  const members = new Map<string, Member>();
  signal?.addEventListener("abort", dismiss);

  async function dismiss(): Promise<void> {
    signal?.removeEventListener("abort", dismiss);
    await Promise.all(children.map((child) => child.stop()));
  }

  async function nextLine(id: string, { child, lines }: Member, allowance = 0): Promise<string> {
    const timer = setTimeout(child.kill, Math.min(PATIENCE_MS + allowance, 2 ** 31 - 1));
    const { done, value } = await lines.next();
    clearTimeout(timer);
    if (signal?.aborted) throw new Stopped();
    if (!done) return value;
    throw new UsageError(`The stand-in for ${named(id)} ${await child.ended}, which says nothing about the router.`);
  }

  async function start(ids: string[]): Promise<void> {
    if (children.length + ids.length > MOST_PROCESSES) {
      throw new UsageError(
        `This probe needs more than the limit of ${MOST_PROCESSES} agent processes. Use fewer warm agents or steps, or a lower max_candidates.`,
      );
    }
    await Promise.all(
      ids.map((id) => {
        const child = startChild(`exec ${witness.command(id)}`);
        child.stderr.resume();
        const member = { child, lines: createInterface(child.stdout)[Symbol.asyncIterator]() };
        children.push(child);
        members.set(id, member);
        return nextLine(id, member);
      }),
    );
  }

  return {
    start,
    ensure: (ids) => start(ids.filter((id) => !members.has(id))),
    async ask(id, request) {
      const member = members.get(id) as Member;
      member.child.stdin.write(`${JSON.stringify(request)}\n`);
      return JSON.parse(await nextLine(id, member, request.within_ms));
    },
    dismiss,
  };
}
