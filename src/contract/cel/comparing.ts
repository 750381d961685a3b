import { byBytes } from "../../scenario/order.js";
import { type CelMap, keysIn, lookUp } from "./maps.js";
import { type Frame, spend } from "./program.js";
import { type Kind, kindOf } from "./types.js";
import type { Duration, Timestamp, TypeName } from "./values.js";

export function equal(left: unknown, right: unknown, frame: Frame): boolean {
  if (typeof left !== "object" || typeof right !== "object" || !left || !right) return left === right;
  const kind = kindOf(left);
  if (kind !== kindOf(right)) return false;
  if (kind === "type") return (left as TypeName).kind === (right as TypeName).kind;
  if (kind === "map") return equalMaps(left as CelMap, right as CelMap, frame);
  if (kind !== "list") return order(left, right, frame) === 0;
  const [first, second] = [left as unknown[], right as unknown[]];
  spend(frame, first.length);
  return first.length === second.length && first.every((item, at) => equal(item, second[at], frame));
}

function equalMaps(left: CelMap, right: CelMap, frame: Frame): boolean {
  // The keys of a written map are looked up in a field's, and not the other way, so that its 1 finds the field's "1".
  const [first, second] = left instanceof Map ? [left, right] : [right, left];
  const [keys, otherKeys] = [keysIn(first), keysIn(second)];
  spend(frame, keys.length + otherKeys.length);
  return keys.length === otherKeys.length && keys.every((key) => equal(lookUp(first, key), lookUp(second, key), frame));
}

export const ORDERED_KINDS: Kind[] = ["number", "string", "bool", "bytes", "timestamp", "duration"];

/** Below 0 if `left` comes first, and undefined if the two have no order. The operators compare numbers themselves. */
export function order(left: unknown, right: unknown, frame: Frame): number | undefined {
  const kind = kindOf(left);
  if (kind !== kindOf(right)) return undefined;
  if (kind === "bool") return Number(left) - Number(right);
  if (kind === "timestamp" || kind === "duration") return Number((left as Timestamp).nanos - (right as Duration).nanos);
  if (kind !== "string" && kind !== "bytes") return undefined;
  spend(frame, (left as string).length);
  if (kind === "string") return byBytes(left as string, right as string);
  const [first, second] = [left as Uint8Array, right as Uint8Array];
  const at = first.findIndex((byte, index) => byte !== second[index]);
  return at < 0 ? first.length - second.length : (first[at] as number) - (second[at] ?? -1);
}
