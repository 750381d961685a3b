/** One key for every spelling of a tag. Written apart from `normaliseTag`, and joined otherwise, on purpose. */
function folded(tag) {
  const letters = [...tag.replace(/^\p{White_Space}+/u, "").replace(/\p{White_Space}+$/u, "")];
  const lower = letters.map((letter) => (letter === "İ" ? "i" : letter.toLowerCase())).join("");
  return lower
    .split(/[\t\n\f\r _-]/)
    .filter(Boolean)
    .join("_");
}

/** Stages 2 and 3, for a router that promises these features. */
export function resolverFor(promises, fleet, policy) {
  const key = promises.spelling ? folded : (tag) => tag;
  const real = (tag) => !promises.spelling || key(tag) !== "";
  // The last spelling wins, where the reference echoes the first.
  const spellings = new Map(fleet.flatMap((agent) => agent.capabilities.filter(real).map((tag) => [key(tag), tag])));
  const aliases = new Map(
    Object.entries(promises.aliases ? policy.capability_aliases : {})
      .filter(([from]) => real(from))
      .map(([from, to]) => [key(from), key(to)]),
  );
  const having = (keys) => fleet.filter((agent) => keys.every((one) => agent.capabilities.map(key).includes(one)));

  function resolve(asked) {
    if (asked.length === 0) return { keys: [], eligible: fleet };
    const keys = asked.map(key).map((one) => (spellings.has(one) ? one : aliases.get(one)));
    const unknown = asked.filter((_, at) => !spellings.has(keys[at]));
    const eligible = unknown.length === 0 ? having(keys) : [];
    if (eligible.length > 0) {
      return { tier: asked.every((tag) => spellings.has(key(tag))) ? "exact" : "alias", keys, eligible };
    }
    const general = [key("general_purpose")];
    if (promises.generalists && spellings.has(general[0])) {
      return { tier: "generalist", keys: general, eligible: having(general) };
    }
    return { tier: "unsatisfiable", missing: unknown.length > 0 ? unknown : asked };
  }
  return { key, spellings, resolve };
}
