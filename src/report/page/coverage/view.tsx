import { useMemo, useState } from "preact/hooks";
import { causeInWords } from "../../../explain/service/cause.js";
import type { CoverageResult } from "../../../result/coverage.js";
import { type CoverageTable, countsText, coverageNotes, coverageTables } from "../../summary/coverage.js";
import { present } from "../../summary/table.js";
import { counted, number } from "../../text.js";
import { Facts, Notes, Tiles, type Tone } from "../parts/facts.js";
import { Fold, useFirst } from "../parts/on-demand.js";
import { ResultShell } from "../parts/shell.js";
import { DataTable, Name } from "../parts/table.js";
import { TagMap } from "./tag-map.js";

const LEADS: Record<CoverageTable["id"], string> = {
  lost: "These were served and are not, or fell back and are dead.",
  dead: "No agent can take one of their steps. A plan may have several reasons.",
  fallbacks: "No agent is eligible, and a generalist or a fallback would take them.",
  fixes: "Each count is for that change alone. Only you can tell whether the agent can do the work.",
  critical: "Each is the only agent that can take some step of a served plan.",
};

export function CoverageView({ coverage }: { coverage: CoverageResult }) {
  const { counts, against, lost, gained = [], dead, fallbacks, unused_agents, unused_tags, tags } = coverage;
  const tables = useMemo(() => coverageTables(coverage), [coverage]);
  const lists = Object.entries({
    "Lost plans": lost ?? [],
    "Gained plans": gained,
    "Unused agents": unused_agents,
    "Unused tags": unused_tags,
  }).filter(([, names]) => names.length > 0);
  const sections = [
    ...tables.map(({ id, title, ...table }) => ({
      id,
      title,
      lead: LEADS[id],
      body: (
        <div class="card">
          <DataTable {...table} size={8} />
        </div>
      ),
    })),
    tags.length > 0 && {
      id: "map",
      title: "Tags and agents",
      lead: "Who declares each tag that the plans ask for. The stronger the shade, the more plans depend on it.",
      body: <TagMap tags={tags} critical={coverage.critical} />,
    },
    dead.length + fallbacks.length > 0 && {
      id: "steps",
      title: "Every step that is not served",
      body: <Steps coverage={coverage} />,
    },
    lists.length > 0 && {
      id: "names",
      title: "Lists",
      body: (
        <div class="stack">
          {lists.map(([title, names]) => (
            <Fold
              key={title}
              class="entry"
              open={names.length <= 20}
              summary={<span class="title">{`${title} (${number(names.length)})`}</span>}
            >
              {() => <Names names={names} />}
            </Fold>
          ))}
        </div>
      ),
    },
  ];
  const tiles: [string, number | undefined, Tone][] = [
    ["lost", lost?.length, "bad"],
    ["gained", lost && gained.length, "good"],
    ["served", counts.served, "good"],
    ["fall back", counts.fallback, "warn"],
    ["dead", counts.dead, "bad"],
    ["undecided", counts.undecided || undefined, "warn"],
    ["critical agents", coverage.critical.length, "warn"],
  ];
  const size = `${counted(coverage.steps, "step")}, of which ${number(coverage.untagged_steps)} untagged, and ${counted(coverage.agents, "agent")}`;
  return (
    <ResultShell result={coverage} sections={sections}>
      <Tiles
        tiles={tiles.flatMap(([label, value, tone]) => (value === undefined ? [] : [[label, number(value), tone]]))}
      />
      <Facts
        facts={present([
          ["read", size],
          ["before", against && countsText(against.counts)],
        ])}
      />
      <Notes title="Warnings" notes={coverageNotes(coverage)} />
    </ResultShell>
  );
}

function Steps({ coverage: { dead, fallbacks } }: { coverage: CoverageResult }) {
  const [sought, seek] = useState("");
  const all = useMemo(
    () =>
      Object.entries({ dead, "falls back": fallbacks }).flatMap(([status, rows]) =>
        rows.map((row) => [row.plan, row.step ?? "", status, row.message ?? causeInWords(row)]),
      ),
    [dead, fallbacks],
  );
  const rows = all.filter((row) => row.some((cell) => cell.toLowerCase().includes(sought.trim().toLowerCase())));
  return (
    <div class="card stack">
      <input
        type="search"
        class="search"
        aria-label="Find a plan or a tag"
        placeholder="Find a plan or a tag"
        onInput={(event) => seek(event.currentTarget.value)}
      />
      {rows.length > 0 ? (
        <DataTable head={["plan", "step", "status", "why"]} rows={rows} size={10} />
      ) : (
        <p class="muted">No step matches.</p>
      )}
    </div>
  );
}

function Names({ names }: { names: string[] }) {
  const [some, more] = useFirst(names, 100, "names");
  return (
    <>
      <ul class="name-list">
        {some.map((name) => (
          <li key={name}>
            <Name name={name} />
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
