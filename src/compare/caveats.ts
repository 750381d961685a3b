import type { ComparisonResult, Score } from "../result/comparison.js";
import { isBuiltIn } from "../routers/built-in.js";
import { counted, number } from "../wording/numbers.js";
import type { Setup } from "./inputs.js";
import type { ComparedRouter } from "./rows.js";

export function describeTasks({ name, embedded, tasks }: Setup): ComparisonResult["tasks"] {
  const count = tasks.length;
  if (embedded) {
    const planner = "a model that saw only the sentences and the dispatch-era vocabulary, once";
    return { name, count, labels: "model-written and model-labelled, before any router ran", planner };
  }
  const tagged = tasks.some((task) => task.required_capabilities);
  return { name, count, labels: "as given in the file", ...(tagged && { planner: "as given in the file" }) };
}

/** What a reader must know to take the figures for what they are. */
export function caveatsOf(setup: Setup, compared: ComparedRouter[], scores: Score[]): string[] {
  const { tasks, embedded, auctionEra } = setup;
  const untagged = tasks.filter((task) => !task.required_capabilities).length;
  const hasAuction = compared.some(({ auction }) => auction);
  const silent = compared.filter(({ name }) =>
    scores.some((score) => score.router === name && score.candidates === undefined),
  );
  const caveats = [
    (embedded || compared.some(({ name }) => isBuiltIn(name))) &&
      "This is not Cambrian's benchmark, which was never completed. Built-in routers are models, and no figure here comes from the real kernel.",
    "Each task is a request of its own, so boots are those of a first step. Agents that tie on bid, price or merit share the win.",
    embedded &&
      "Models wrote the tasks, the labels and the planner's tags, and most tasks suit one agent plainly. Expect a real planner on real requests to do worse.",
    untagged === tasks.length &&
      "The tasks have no planner's tags, so routers were sent none. For a router that needs tags, that score is a floor and says little.",
    untagged > 0 &&
      untagged < tasks.length &&
      `The rows with the planner's tags leave out ${counted(untagged, "task")} of ${number(tasks.length)} with no such tags, so compare them only with each other.`,
    hasAuction &&
      auctionEra.agents.every(({ profile }) => !profile) &&
      "With no track records an auction's shortlist is alphabetical, so the row where everyone bids is the fair one.",
    hasAuction &&
      auctionEra.agents.every(({ bid }) => !bid) &&
      `No agent in ${auctionEra.name} has a bid table, so all bid alike and the auction's score is chance.`,
    scores.some(({ tags }) => tags === "gold") &&
      "The curves spoil one gold tag a task. Misspelt means other letter case or separators; a typo acts as a synonym does. Synonyms are model-written.",
    scores.some((score) => score.live_selection_ms !== undefined) &&
      "Live times use stand-in agents on this machine. A built-in dispatcher's end before its one boot; an outside router's include any boot that it waits for.",
    ...silent.map(({ name }) => `${name} reports no ranking or bids, so its ties cannot be seen and are not shared.`),
  ];
  return caveats.filter((caveat) => caveat !== false);
}
