import * as z from "zod";
import { askForMap, NO_KEY } from "../records/key-map.js";
import type { Places, RecordReader } from "../records/record-reader.js";
import { canRead, rawAt, readAt } from "../records/values.js";
import type { Source } from "../syntax/source.js";
import { describeValue, quote } from "../wording.js";

/** The keys by which rosters take an agent out of service, each with the value that does so. */
const SWITCHES = { enabled: false, active: false, disabled: true, paused: true, suspended: true };
const OFF = /^(disabled|inactive|paused|suspended|retired|archived|decommissioned|offline)$/i;

export const SWITCH_WORDS: Record<string, string[]> = {
  ...Object.fromEntries(Object.keys(SWITCHES).map((name) => [name, [`${name}|is_${name}`]])),
  status: ["status", "state"],
};

const flag = z.boolean();

/** The key that says that this agent is out of service, if one does. A declared field is the contract's to judge. */
export function switchedOffBy(record: Source, places: Places, reader: RecordReader): string | undefined {
  for (const name in SWITCH_WORDS) {
    const path = places.get(name);
    const key = path?.join(".");
    if (!path || !key || reader.isDeclared(key)) continue;
    const value = rawAt(record, path);
    if (name === "status") {
      if (typeof value === "string" && OFF.test(value.trim())) return key;
      reader.noteUnread(key);
    } else if (!canRead(record, path, flag)) {
      const advice = `If it does not say whether the agent gets steps, give ${reader.flagFor(name, NO_KEY)}.`;
      askForMap(record, path[0], `${quote(key)} should be true or false, and is ${describeValue(value)}. ${advice}`);
    } else if (readAt(record, path, flag) === SWITCHES[name as keyof typeof SWITCHES]) return key;
  }
  return undefined;
}
