import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { InputHash } from "../result/provenance.js";
import type { Agent, Step } from "../scenario/types.js";
import { UsageError } from "../scenario/usage-error.js";
import { number } from "../wording/numbers.js";
import { AgentIds } from "./declared/agent-ids.js";
import { type Fields, NO_FIELDS, withFleet } from "./declared/fields.js";
import { expandPaths, STANDARD_INPUT } from "./expand-paths.js";
import { onDisk, readBytes, sha256 } from "./file.js";
import type { Loaded } from "./loaded.js";
import { documentsIn, idAtStart } from "./plan/documents.js";
import { PlanNames } from "./plan/names.js";
import { PlanReader } from "./plan/plan-reader.js";
import { KeyMap, NeedsMap } from "./records/key-map.js";
import { DOCUMENT_NAME } from "./syntax/documents.js";
import { entriesOf, has, inside, type Source } from "./syntax/source.js";
import { quoteSome, refuse, remark } from "./wording.js";

export interface Plan {
  /** Its `id`, `plan_id` or `name`, or else `FILE:LINE`. No two are the same: a repeated one is followed by `#2`. */
  name: string;
  /** Those that are routed. There may be none. */
  steps: Step[];
}

export interface UnreadablePlan {
  name: string;
  /** Why, with the file and the line. */
  unreadable: string;
}

export interface PlanOptions {
  map?: KeyMap;
  /** The fleet that the plans are for, in whose spelling they are to name agents. */
  agents?: Agent[];
}

/**
 * Reads the plans in files, folders and globs, one at a time and in order. It keeps none, and goes on after one that cannot
 * be read. `inputs` and `warnings` are complete once the last has been taken. It throws only for what no single plan is to
 * blame for: a file that is not there, or a key that `--map` must settle.
 */
export function streamPlans(
  paths: string[],
  fields: Fields = NO_FIELDS,
  { map = new KeyMap(), agents }: PlanOptions = {},
): Loaded<Iterable<Plan | UnreadablePlan>> {
  const [inputs, warnings]: [InputHash[], string[]] = [[], []];
  const reader = new PlanReader(withFleet(fields, agents), map);
  const ids = agents && new AgentIds(agents, warnings);
  const names = new PlanNames();

  function read(source: Source): Plan | UnreadablePlan {
    const line = (): number => source.lineOf(source.root ?? []) ?? 1;
    const place = (): string => `${source.file}:${line()}`;
    const name = names.nameFor(reader.idOf(source), source.file, line);
    try {
      const steps = reader.stepsOf(source);
      return { name, steps: ids ? steps.map((step) => ids.respelt(step, place)) : steps };
    } catch (error) {
      if (!(error instanceof UsageError) || error instanceof NeedsMap) throw error;
      return { name, unreadable: error.message };
    }
  }

  function* plans(): Generator<Plan | UnreadablePlan> {
    const passedOver: string[] = [];
    for (const path of expandPaths(paths)) {
      const isNamed = paths.includes(path);
      const bytes = path === STANDARD_INPUT ? onDisk(path, () => readFileSync(0)) : readBytes(path);
      if (!isNamed && !mayHoldPlans(path, bytes)) {
        passedOver.push(path);
        continue;
      }
      inputs.push({ path, sha256: sha256([bytes]) });
      for (const document of documentsIn(path, bytes)) {
        if ("error" in document) {
          const name = names.nameFor(idAtStart(document.text), path, () => document.line);
          yield { name, unreadable: document.error.message };
        } else if (!isNamed && has(document.value, "agents") && !reader.isPlan(document.value)) passedOver.push(path);
        else for (const source of plansIn(document, reader)) yield read(source);
      }
    }
    const given = paths.join(", ");
    if (passedOver.length > 0)
      warnings.push(remark(given, undefined, `passed over, as no plan: ${quoteSome(passedOver)}.`));
    warnings.push(...reader.takeUnread().map((text) => remark(given, undefined, text)));
  }

  return { value: plans(), inputs, warnings };
}

/** Every plan that has a step to route. One that cannot be read is refused. */
export function loadPlans(paths: string[], fields?: Fields, options?: PlanOptions): Loaded<Plan[]> {
  const stream = streamPlans(paths, fields, options);
  const [plans, empty]: [Plan[], string[]] = [[], []];
  for (const plan of stream.value) {
    if ("unreadable" in plan) throw new UsageError(plan.unreadable);
    if (plan.steps.length > 0) plans.push(plan);
    else empty.push(plan.name);
  }
  const given = paths.join(", ");
  if (plans.length === 0) refuse(given, undefined, "this has no steps to route.");
  const share = `${number(empty.length)} of ${number(empty.length + plans.length)} plans`;
  if (empty.length > 0)
    stream.warnings.push(remark(given, undefined, `${share} have no step to route: ${quoteSome(empty)}.`));
  return { ...stream, value: plans };
}

/** A document is one plan, a list of plans, or such a list under `plans`. A list of steps is one plan. */
function plansIn(document: Source, reader: PlanReader): Source[] {
  const list = has(document.value, "plans") && !reader.isPlan(document.value) ? inside(document, "plans") : document;
  const isList = Array.isArray(list.value) && (list !== document || list.value.some((entry) => reader.isPlan(entry)));
  return isList ? entriesOf(list) : [document];
}

/** In a folder, a model's answer may have been saved as text or Markdown. */
function mayHoldPlans(path: string, bytes: Buffer): boolean {
  if (DOCUMENT_NAME.test(path)) return true;
  const start = bytes.toString("utf8", 0, 10_000);
  return (
    !/^readme\b/i.test(basename(path)) &&
    /^\s*(\{|\[\s*[{[])|^(```|~~~)|^(steps|tasks):/m.test(start) &&
    !/\.([cm]?[jt]s|py|sh|html)$/.test(path)
  );
}
