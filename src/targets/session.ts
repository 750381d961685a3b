import type { Outage } from "../scenario/decision.js";
import type { Child } from "./child.js";
import { lineSplitter, TOO_LONG } from "./lines.js";
import type { Reply } from "./link.js";
import { boundedLog } from "./log.js";
import { watchdog } from "./watchdog.js";
import { LOADED, type Message, NOT_JSON, type Protocol, parseMessage, protocolFault, WRONG_ID } from "./wire.js";

/** What a target has shown of itself, kept from one of its processes to the next. */
export interface Quirks {
  answersTwice?: boolean;
  /**
   * A line such as `{"id":7,"msg":"routing"}` may be a log line or a broken answer. It was a log line if the real answer
   * followed, and a broken answer if nothing did.
   */
  strayLines?: "log" | "answer";
}

interface SessionOwner<Heard> {
  protocol: Omit<Protocol<never, Heard>, "encode">;
  quirks: Quirks;
  /** Milliseconds of silence to put up with now. */
  allowed(): number;
  /** The target wrote an answer, valid or not. */
  onHeard(): void;
  onLoaded(): void;
  onLogLine(): void;
  /** Called once. `replies` are those of the requests left unanswered. */
  onFailure(outage: Outage, replies: Request<Heard>["reply"][]): void;
}

export interface Session<Heard> {
  send(id: number, request: string, reply: Request<Heard>["reply"]): void;
  /** Stops timing and answering. */
  abandon(): void;
}

interface Request<Heard> {
  id: number;
  reply(reply: Heard | Reply): void;
  strayLine?: string;
}

const BATCH_CHARACTERS = 16_384;
const WAIT_FOR_REPEAT_MS = 20;

/** The wire protocol with one process, from its start to its first failure. */
export function startSession<Heard extends object>(child: Child, owner: SessionOwner<Heard>): Session<Heard> {
  const { quirks, protocol } = owner;
  const log = boundedLog();
  const pending = new Map<unknown, Request<Heard>>();
  const clock = watchdog(owner.allowed, onSilence);
  /** The latest answer is passed on only when the next comes, so that its request can still be failed if it is answered twice. */
  let held: { request: Request<Heard>; answer: Heard | Reply } | undefined;
  let firstId = 0;
  let lastId = 0;
  let outbox = "";
  let over = false;

  function flush(): void {
    if (outbox !== "" && !over) child.stdin.write(outbox);
    outbox = "";
  }

  function release(): void {
    if (!held) return;
    const { request, answer } = held;
    held = undefined;
    if ("outage" in answer) {
      // The log comes down another pipe, so what was written just before an error may take one more poll to be read.
      setImmediate(() => setImmediate(() => request.reply({ outage: { ...answer.outage, log: log.lastLines() } })));
    } else request.reply(answer);
  }

  function abandon(): void {
    over = true;
    clock.stop();
  }

  function fail(outage: Outage): void {
    if (over) return;
    abandon();
    release();
    const replies = [...pending.values()].map(({ reply }) => reply);
    owner.onFailure({ ...outage, log: log.lastLines() }, replies);
  }

  function onSilence(): void {
    const line = [...pending.values()].find(({ strayLine }) => strayLine)?.strayLine;
    if (line && quirks.strayLines !== "log") {
      quirks.strayLines = "answer";
      fail(protocolFault(parseMessage(line) ? protocol.noContent : NOT_JSON, line));
    } else fail({ kind: "timeout", message: `The target gave no answer in ${Math.round(owner.allowed())} ms.` });
  }

  function onLine(line: string): void {
    if (over) return;
    const message = parseMessage(line);
    const request = message && pending.get(message.id);
    const answer = request && protocol.answerIn(message);
    const garbled =
      !message && /"(decisions|outcome)"/.test(line) ? pending.get(Number(/"id": ?(\d+)/.exec(line)?.[1])) : undefined;
    if (answer) accept(request, answer);
    else if (message && (meantAsAnswer(message) || (request && quirks.strayLines === "answer"))) reject(message, line);
    else if (garbled && quirks.strayLines === "answer") fail(protocolFault(NOT_JSON, line));
    else if (line === LOADED) owner.onLoaded();
    else if (line.trim() !== "") {
      const meant = request ?? garbled;
      if (meant) meant.strayLine = line;
      log.add(`${line}\n`);
      owner.onLogLine();
    }
  }

  function accept(request: Request<Heard>, answer: Heard | Reply): void {
    owner.onHeard();
    release();
    if (request.strayLine) quirks.strayLines = "log";
    pending.delete(request.id);
    held = { request, answer };
    if (pending.size > 0) clock.reset();
    else clock.stop();
  }

  function reject({ id }: Message, line: string): void {
    owner.onHeard();
    if (pending.has(id)) fail(protocolFault(protocol.noContent, line));
    else if (typeof id !== "number" || id < firstId || id > lastId) fail(protocolFault(WRONG_ID, line));
    else {
      quirks.answersTwice = true;
      if (held?.request.id === id) {
        pending.set(id, held.request);
        held = undefined;
      }
      fail(protocolFault("answered one request twice", line));
    }
  }

  const feed = lineSplitter(onLine, (start) => fail(protocolFault(`wrote a line ${TOO_LONG}`, start)));
  child.stderr.setEncoding("utf8").on("data", log.add);
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    const [before, began] = [held, performance.now()];
    feed(text);
    if (held === before) clock.charge(performance.now() - began);
    if (!held || pending.size > 0) return;
    if (!quirks.answersTwice) return release();
    const latest = held;
    setTimeout(() => held === latest && release(), WAIT_FOR_REPEAT_MS);
  });
  child.ended.then((how) => {
    feed("\n");
    fail({ kind: "crash", message: `The target ${how}.` });
  });

  return {
    send(id, request, reply) {
      if (pending.size === 0) clock.reset();
      pending.set(id, { id, reply });
      firstId ||= id;
      lastId = id;
      if (outbox === "") process.nextTick(flush);
      outbox += `${request}\n`;
      if (outbox.length >= BATCH_CHARACTERS) flush();
    },
    abandon,
  };
}

/** Tells a faulty answer from a line of a JSON log, which may have an `id`, an `error` or `decisions` of its own. */
function meantAsAnswer(message: Message): boolean {
  if ("id" in message && Array.isArray(message.decisions)) return true;
  const keys = Object.keys(message).filter((key) => key !== "error");
  return keys.length > 0 && keys.every((key) => ["id", "decisions", "unplayable", "outcome"].includes(key));
}
