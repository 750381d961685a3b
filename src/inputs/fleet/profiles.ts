import { agentSchema } from "../../scenario/schema.js";
import type { ProfileInput } from "../../scenario/types.js";
import { refuseIfDifferent } from "../own-fields.js";
import { askForMap, NO_KEY } from "../records/key-map.js";
import type { Places, RecordReader } from "../records/record-reader.js";
import { rawAt, readAt } from "../records/values.js";
import { has, type Mapping, type Source } from "../syntax/source.js";
import { quote } from "../wording.js";

/** Where 0 is the worst record. For the other figures, 0 already means that nothing was measured. */
const RATES = ["success_rate", "trust_score"] as const;
export const FIGURES = [...RATES, "latency_ms", "context_growth_bytes", "avg_cost_per_task"] as const;

export const PROFILE_WORDS: Record<string, string[]> = {
  ...Object.fromEntries(FIGURES.map((name) => [name, [`${name}|profile_${name}`]])),
  profile_provisional: ["profile_provisional"],
};

const profileSchema = agentSchema.shape.profile.unwrap();

/** Reads agents' track records, from a `profile` map or from keys of the agent itself, as a table has them. */
export class Profiles {
  private readonly given = new Set<string>();
  private readonly firstBlank = new Map<string, { record: Source; id: string }>();

  constructor(private readonly reader: RecordReader) {}

  read(record: Source, places: Places, id: string): ProfileInput | undefined {
    const at = places.get("profile");
    const written = at && rawAt(record, at);
    // In a `profile` map, a rate that is left out has its documented default. One that is written and empty is unknown.
    const defaulted = written ? RATES.filter((rate) => !has(written, rate)) : [];
    let profile: Mapping | undefined = at && readAt(record, at, profileSchema);
    for (const field in PROFILE_WORDS) {
      const path = places.get(field);
      const name = field.replace("profile_", "") as keyof typeof profileSchema.shape;
      const value = path && readAt<unknown>(record, path, profileSchema.shape[name]);
      if (!path || value === undefined) continue;
      if (has(profile, name)) refuseIfDifferent(record, path[0] as string, name, [profile?.[name], value]);
      profile = { ...profile, [name]: value };
    }
    for (const rate of profile ? RATES : []) {
      if (has(profile, rate)) this.given.add(rate);
      else if (!defaulted.includes(rate) && !this.firstBlank.has(rate)) this.firstBlank.set(rate, { record, id });
    }
    return profile;
  }

  /** A rate that nobody has is the same for all. One that only some lack would rank them last. */
  refuseBlankRates(): void {
    for (const [rate, { record, id }] of this.firstBlank) {
      if (!this.given.has(rate)) continue;
      const cause = `${rate} is blank for ${quote(id)}, which has other figures, and would count as 0, the worst record.`;
      const advice = `Fill it in, or blank all of this agent's figures. To read no agent's, give ${this.reader.flagFor(rate, NO_KEY)}.`;
      askForMap(record, undefined, `${cause} ${advice}`);
    }
  }
}
