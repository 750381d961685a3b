import type { RequestFlaw } from "../../../scenario/handoffs/transcript.js";
import type { Api, ModelRequest } from "./api.js";

/**
 * Why the real API would turn a request down, by its `limits`. Only the names of declared tools are judged. Those in the
 * conversation are the stand-in's own words, and some are bad on purpose.
 */
export function flawsOf({ tools, unanswered }: ModelRequest, { name: api, limits }: Api): RequestFlaw[] {
  const { toolName, mostTools, sameName, unansweredCall } = limits;
  const flaws: RequestFlaw[] = [];
  const add = (kind: RequestFlaw["kind"], has: string, but: string, { source }: { source: string }): void => {
    flaws.push({ kind, message: `has ${has}, and ${api} ${but} (source: ${source})` });
  };

  const names = tools.map(({ name }) => name);
  const badName = names.find((name) => !toolName.pattern.test(name));
  if (badName !== undefined)
    add("tool-name", `a tool named ${JSON.stringify(badName)}`, `allows only ${toolName.rule}`, toolName);
  if (mostTools && names.length > mostTools.count)
    add("too-many-tools", `${names.length} tools`, `allows at most ${mostTools.count}`, mostTools);
  const twice = names.toSorted().find((name, at, sorted) => name === sorted[at + 1]);
  if (sameName && twice !== undefined)
    add("duplicate-tool", `two tools named ${JSON.stringify(twice)}`, "refuses that", sameName);
  if (unanswered.length > 0)
    add("unanswered-call", `a call of ${JSON.stringify(unanswered[0])} with no result`, "refuses that", unansweredCall);
  return flaws;
}
