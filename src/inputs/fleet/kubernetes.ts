import * as z from "zod";
import { tagsAt } from "../records/values.js";
import { validate } from "../schema/validate.js";
import { entriesOf, has, inside, isMapping, type Source, valueAt } from "../syntax/source.js";
import { quoteSome, remark } from "../wording.js";
import { skillTags } from "./card.js";
import type { FoundAgent } from "./found.js";

/** Where kagent keeps an agent's A2A skills: in v1alpha2, and in v1alpha1. */
const A2A_CONFIGS = [
  ["spec", "declarative", "a2aConfig"],
  ["spec", "a2aConfig"],
];

const resourceSchema = z.object({ metadata: z.object({ name: z.string().min(1) }) });

function isResource({ value }: Source): boolean {
  if (has(value, "capabilities", "skills", "agents")) return false;
  return (has(value, "apiVersion") && has(value, "kind")) || (has(value, "metadata") && has(value, "spec"));
}

/** What `kubectl get` prints holds its resources under `items`. */
export function unlisted(source: Source): Source[] {
  const items = inside(source, "items");
  return isResource(source) && Array.isArray(items.value) ? entriesOf(items) : [source];
}

export function isAgentResource(source: Source): boolean {
  if (!isResource(source)) return false;
  const hasSkills = A2A_CONFIGS.some((path) => has(valueAt(source.value, path), "skills"));
  const [kind, group] = [String(valueAt(source.value, ["kind"])), String(valueAt(source.value, ["apiVersion"]))];
  // kagent.dev has a SandboxAgent, but datadoghq.com's DatadogAgent takes no steps.
  const isOfAgents = kind === "Agent" || (kind.endsWith("Agent") && group.includes("agent"));
  return hasSkills || isOfAgents || tagsKey(inside(source, "spec")) !== undefined;
}

/** A Service, a Secret or the like, which may share a file with agents. */
export function isOtherResource(source: Source): boolean {
  return isResource(source) && !isAgentResource(source);
}

/** Kubernetes' own kinds are surely no agents. A custom one might be. */
export function noteOtherResources(sources: Source[], warnings: string[]): void {
  const isCustom = ({ value }: Source): boolean => /\..*(?<!k8s\.io)\//.test(String(valueAt(value, ["apiVersion"])));
  const custom = sources.filter((source) => isOtherResource(source) && isCustom(source));
  const kinds = [...new Set(custom.map(({ value }) => String(valueAt(value, ["kind"]))))];
  if (custom[0])
    warnings.push(remark(custom[0].file, undefined, `passed over, as no kind of agent: ${quoteSome(kinds)}.`));
}

export function readResource(source: Source): FoundAgent {
  const { name } = validate(source, resourceSchema).metadata;
  const spec = inside(source, "spec");
  const key = tagsKey(spec);
  const skills = A2A_CONFIGS.map((path) => inside(source, ...path))
    .filter(({ value }) => valueAt(value, ["skills"]))
    .flatMap(skillTags);
  const tags = [...new Set([...(key ? tagsAt(spec, [key]) : []), ...skills])];
  return { record: { ...spec, value: spec.value ?? {} }, labelled: source, format: "standard", id: name, tags };
}

/** As a map, `capabilities` holds an A2A card's transport flags, and kagent's `skills` names container images. */
function tagsKey({ value }: Source): string | undefined {
  return ["capabilities", "skills"].find((key) => has(value, key) && !isMapping(valueAt(value, [key])));
}
