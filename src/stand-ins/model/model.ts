import { randomBytes } from "node:crypto";
import type { ModelAccess, Script } from "../../scenario/handoffs/scenario.js";
import { MOST_CALLS, type ModelCall } from "../../scenario/handoffs/transcript.js";
import type { Recording, StandIn } from "../stand-in.js";
import type { Api, Memory, ModelRequest } from "./apis/api.js";
import { choreAt } from "./apis/chores.js";
import { apiAt, keysIn } from "./apis/index.js";
import { isRecord, type Json, parsed } from "./apis/json.js";
import { type Gate, onlyHandoffs, possible } from "./gate.js";
import type { Dialect } from "./player/dialect.js";
import { type Player, playerOf } from "./player/player.js";
import { type HttpRequest, type HttpResponse, json, refusal, serveHttp, urlOf } from "./server.js";

/** The model's APIs on a loopback port. Each run has its own key, so that many can be open at once. */
export interface StandInModel extends StandIn {
  url: string;
  /** Plays a script. A user's own fleet needs no dialect. `listen` hears each request before it is answered. */
  open(
    script: Script,
    dialect?: Dialect,
    listen?: (request: ModelRequest) => void,
  ): ModelAccess & Recording<ModelCall[]>;
  /** Lets another player answer, behind the same gate. */
  openWith(player: Player): ModelAccess & Recording<void>;
  /** Answers a request that came by no socket. */
  respond(request: HttpRequest): HttpResponse;
}

interface Run {
  player: Player;
  calls: number;
  memory: Memory;
  /** What a player threw. It is routecheck's own failure, so `close` throws it, and the router is not judged. */
  failure?: unknown;
}

/**
 * With `ownApp`, a key that was never issued means the one run that is open, since an app may take its key from a file.
 * No tool is then called unless the player says that it is a hand-off.
 */
export async function startModel({ ownApp = false } = {}): Promise<StandInModel> {
  const runs = new Map<string, Run>();
  // A key of a run that has ended is known by this prefix, so nothing needs to be kept of that run.
  const prefix = `routecheck-${randomBytes(8).toString("hex")}-`;
  const otherTools = new Set<string>();
  let opened = 0;
  let answered = 0;

  function respond(http: HttpRequest): HttpResponse {
    const url = urlOf(http);
    const [api, chore] = [apiAt(url.pathname), choreAt(url.pathname)];
    if (!api && !chore) {
      const known = "/chat/completions, /responses, /messages or :generateContent";
      return refusal(http, 404, `Unknown path ${url.pathname}. A call's path ends in ${known}.`);
    }
    const keys = keysIn(url, http.headers).filter((key) => key.startsWith(prefix));
    const onlyRun = ownApp && keys.length === 0 && runs.size === 1 ? [...runs.values()][0] : undefined;
    const run = keys.map((key) => runs.get(key)).find(Boolean) ?? onlyRun;
    if (!run && keys.length > 0) return refusal(http, 410, "The run of this key has ended. Each run has its own key.");
    if (!run) return refusal(http, 401, "Unknown API key. Send the key that came with the scenario.");

    const body = chore && http.body === "" ? {} : parsed(http.body);
    if (!isRecord(body)) return refusal(http, 400, "The body is not a JSON object.");
    if (api?.needs.every((field) => body[field] == null))
      return refusal(http, 400, `The body has no "${api.needs[0]}".`);
    try {
      return api ? answer(run, api, body, http) : json(chore?.(body, url.pathname));
    } catch (error) {
      if (error instanceof RangeError) return refusal(http, 400, "The body is nested too deeply.");
      run.failure ??= error;
      return refusal(http, 400, `It failed: ${error}`);
    }
  }

  function answer(run: Run, api: Api, body: Json, http: HttpRequest): HttpResponse {
    const { request, plain, streamed } = api.read(body, urlOf(http), run.memory);
    if (++run.calls > MOST_CALLS) {
      // The player records the first of these, and can give it no answer.
      if (run.calls === MOST_CALLS + 1) run.player.answer(request, api, () => false);
      return refusal(http, 400, `This run has made more than ${MOST_CALLS} calls.`);
    }
    const { isHandoff = ownApp ? () => false : undefined } = run.player;
    const gates = [possible(request, api), ...(isHandoff ? [onlyHandoffs(request.tools, isHandoff, otherTools)] : [])];
    const gate: Gate = (reply) => gates.every((passes) => passes(reply));
    const reply = run.player.answer(request, api, gate);
    if (!reply || !gate(reply))
      return refusal(http, 400, "The request forces a call of a tool that is no hand-off, and no such tool is called.");
    const id = `${prefix.slice(-9, -1)}${++answered}`;
    return request.stream
      ? { status: 200, type: "text/event-stream", body: streamed(reply, id) }
      : json(plain(reply, id));
  }

  function openWith(player: Player): ModelAccess & Recording<void> {
    const key = `${prefix}${++opened}`;
    const run: Run = { player, calls: 0, memory: new Map() };
    runs.set(key, run);
    return {
      url,
      key,
      close() {
        runs.delete(key);
        if (run.failure) throw run.failure;
      },
    };
  }

  const { origin, stop } = await serveHttp(respond);
  const url = `${origin}/v1`;
  return {
    url,
    open(script, dialect, listen) {
      const player = playerOf(script, dialect, listen);
      const run = openWith(player);
      return {
        ...run,
        close() {
          run.close();
          return player.calls;
        },
      };
    },
    openWith,
    respond,
    stop,
  };
}
