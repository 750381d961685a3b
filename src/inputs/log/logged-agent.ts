import { stripVTControlCharacters } from "node:util";
import { didYouMean, Names, remember } from "../declared/names.js";
import { Unreadable, type ValueReader } from "../declared/value.js";
import { describeValue } from "../wording.js";
import { idText } from "./row.js";

/** What follows an agent's id in the name of its host or its pod, or as a remark: `.svc.local`, `-7d9f8b6c4-x2k5p`, ` (eu)`. */
const INSTANCE = /\.[a-z].*|-[a-z\d]{8,10}-[a-z\d]{5}$| *[([].*/i;
/** What a logger or an export leaves around an id: markup, quotes, brackets or padding. */
const WRAPPING = /<\/?[a-z]{1,6}>|^[^\p{L}\p{N}<]{1,8}|[^\p{L}\p{N}]{1,8}$/gu;
/** Between the words of `billing_us`, `billingUs` and `billing2`. */
const BETWEEN_WORDS = /[\s_\p{Pd}]+|(?<=\p{Ll})(?=\p{Lu})|(?<=(?:^|[\s_\p{Pd}])\p{L}{2,40})(?=\d+$)/u;
/** A word that says what kind of thing an agent is, or where it is deployed, and not which agent it is. */
const KIND =
  /^(?:(?:sub)?agents?|assistant|bot|worker|service|svc|server|app|api|node|pod|replica|instance|deploy(?:ment)?|prod(?:uction)?|staging|dev|canary|stable|blue|green|primary|secondary|main|default|latest)$/i;
/** What tells copies apart: a number, a version, a hash, or the five characters with no vowel that end a pod's name. */
const COPY = /^(?:[a-z]?\d[\d.]*|(?=.*\d)[a-z\d]{4,}|[b-df-hj-np-tv-xz]{5})$/i;
const MOST_WORDS = 16;

/** Gives the fleet's spelling of an id. One that is unlike any in the fleet stays as it is, and a near miss is unreadable. */
export function agentReader(agents: Names, ids: string[]): ValueReader {
  // The fleet's own copy of an id is handed on, since that one is the fastest to look up again.
  const exact = new Map(ids.map((id) => [id, id]));
  const nearMisses = new Map<string, string | null>();
  let cores: { ids: Map<string, string>; names: Names } | undefined;

  /** Only one of the two ids may have the extra words: `worker-3` is no copy of `worker-2`. */
  const nearOf = (id: string): string | undefined => {
    // `prod/billing`, `agents.billing` and `billing@v2` may well be `billing`.
    const parts = [...id.split(/[/:@#,;|]|\.(?=[a-z])/i), stripVTControlCharacters(id).replace(WRAPPING, "")]
      .flatMap((part) => [part, part.replace(INSTANCE, "")])
      .filter((part) => !/^\d+$/.test(part));
    for (const text of [id, ...parts, ...parts.flatMap(coresOf)]) {
      const near = agents.find(text) ?? agents.near(text);
      if (near !== undefined) return near;
    }
    if (!cores) {
      const byCore = new Map(ids.flatMap((whole) => coresOf(whole).map((core) => [core, whole] as const)));
      cores = { ids: byCore, names: new Names(byCore.keys()) };
    }
    const core = cores.names.find(id) ?? cores.names.near(id);
    return core && cores.ids.get(core);
  };

  return (value) => {
    const id = idText(value);
    const known = exact.get(id);
    if (known !== undefined) return known;
    if (id === "") return new Unreadable(`expected an agent's id, found ${describeValue(value)}.`);
    const same = agents.find(id);
    if (same !== undefined) return same;
    if (!nearMisses.has(id)) remember(nearMisses, id, nearOf(id) ?? null);
    const near = nearMisses.get(id);
    if (!near) return id;
    const mend = "If not, add it to the fleet, or leave its rows out with --where.";
    return new Unreadable(`${didYouMean(id, "an agent of the fleet", near)} ${mend}`);
  };
}

/** What is left of an id without some of the words at its ends that name no agent: `billing-us` of `prod-billing-us-0`. */
function coresOf(id: string): string[] {
  const words = id.split(BETWEEN_WORDS);
  if (words.length > MOST_WORDS) return [];
  const first = words.findIndex((word) => !KIND.test(word));
  const last = words.findLastIndex((word) => !KIND.test(word) && !COPY.test(word));
  const cores: string[] = [];
  for (let start = 0; start <= Math.max(first, 0); start++) {
    for (let end = words.length; end > Math.max(start, last); end--) cores.push(words.slice(start, end).join("-"));
  }
  // The first is the whole id. A bare number names nothing.
  return cores.slice(1).filter((core) => /\p{L}/u.test(core));
}
