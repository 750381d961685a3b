import { offerMarkersIn } from "../../../scenario/handoffs/markers.js";
import type { HandoffAgent } from "../../../scenario/handoffs/scenario.js";
import type { ModelRequest } from "../apis/api.js";
import { type Json, string } from "../apis/json.js";
import { askedJson, promptsOf } from "./asked.js";
import { callable, type Dialect, speakerOf, textsOf } from "./dialect.js";
import type { Form } from "./handles.js";
import { handleAt, listingsAt } from "./listing.js";
import { type Field, fieldsOf } from "./schema.js";

/** Part of a dialect, and how unlikely it is. Ranks add up, and the lowest sum is tried first. */
type Guess<Part> = { part: Part; rank: number };

/** The dialects that a request of the start agent, on a plain fleet, may be asking for. */
export function guessesFor(request: ModelRequest, agents: HandoffAgent[]): { dialect: Dialect; rank: number }[] {
  const others = agents.filter((agent) => agent !== speakerOf(request, agents));
  const formOf = (name: unknown): Form | undefined => {
    const id = others.find(({ id }) => string(name).toLowerCase().includes(id))?.id;
    return id === undefined ? undefined : (string(name).split(new RegExp(id, "i"), 2) as Form);
  };
  const offeredIn = (text: string) =>
    offerMarkersIn(text).flatMap(({ position, at }) =>
      others.filter((agent) => agent === agents[position]).map(({ id }) => ({ id, at })),
    );
  const holdsIds = ({ values }: Field): boolean => values?.some(formOf) ?? false;

  /** Where the list has the handles. A word that is the same for two agents is no handle. */
  function listings(place: Pick<Dialect, "kind" | "tool">, known?: Form): Guess<Pick<Dialect, "listing" | "form">>[] {
    const text = textsOf(request, place).find((text) => offeredIn(text).length > 0) ?? "";
    const [first, second = first] = offeredIn(text);
    if (!first || !second) return [];
    const found = listingsAt(text, second.at, second.id).flatMap(({ word, listing }) => {
      const form = word.toLowerCase().includes(second.id) ? formOf(word) : undefined;
      const inFirst = handleAt(text, first.at, first.id, listing, ["", ""]);
      if (!form && [word, first.id].includes(inFirst)) return [];
      return { part: { listing, form: known ?? form ?? ["", ""] }, rank: form ? 0 : 3 };
    });
    return [...found.slice(0, 3), { part: { form: known ?? ["", ""] }, rank: 2 }];
  }

  /** Each value that another field may need, one field at a time. */
  function variations(schema: Json): Guess<Pick<Dialect, "given">>[] {
    const others = fieldsOf(schema).filter((field) => !holdsIds(field));
    const varied = others.flatMap(({ path, likely, values = likely }) =>
      values.map((value) => ({ part: { given: { [path]: value } }, rank: 1 })),
    );
    return [{ part: {}, rank: 0 }, ...varied];
  }

  function inFields(
    place: Pick<Dialect, "kind" | "tool">,
    schema: Json,
    rank: number,
  ): Guess<Omit<Dialect, "sideCalls">>[] {
    const fields = fieldsOf(schema).filter(({ type }) => type === "string");
    const likely = fields.some(holdsIds) ? fields.filter(holdsIds) : fields;
    return likely.flatMap(({ path, values }) => {
      const sounds = /agent|name|next|target|recipient|worker|route|(\b|_)to\b|id\b/i.test(path);
      const field = { part: { ...place, path }, rank: rank + (sounds ? 0 : 2) };
      return combined(combined([field], listings(place, values?.map(formOf).find(Boolean))), variations(schema));
    });
  }

  const tools = callable(request);
  const described = tools.find(({ description }) => new Set(offeredIn(description).map(({ id }) => id)).size === 1);
  const ofOne = described ?? tools.find(({ name }) => formOf(name));
  const form = formOf(ofOne?.name) ?? ["", ""];
  const found = described ? [{ part: { form }, rank: 0 }] : listings({ kind: "tools" }, form);
  const guesses = [
    ...(ofOne
      ? combined(combined([{ part: { kind: "tools" as const }, rank: 0 }], found), variations(ofOne.parameters))
      : []),
    ...tools.flatMap(({ name, parameters }) => inFields({ kind: "one-tool", tool: name }, parameters, 0)),
    ...inFields({ kind: "json" }, askedJson(request) ?? {}, 0),
    ...combined([{ part: { kind: "text" as const }, rank: 3 }], listings({ kind: "text" })),
    ...textFormsIn(request).map((form) => ({ part: { kind: "text" as const, form }, rank: 6 })),
  ];
  return guesses.map(({ part, rank }) => ({ dialect: { ...part, sideCalls: [] }, rank }));
}

const PLACEHOLDER = /([<{[][\w -]*(?:name|agent|id)[\w -]*[>}\]]|\b[A-Z_]*(?:NAME|AGENT|ID)\b)/.source;
/** What a prompt may ask for around a name: `<handoff>NAME</handoff>`, `HANDOFF: <name>`, or the `@` of `@billing`. */
const TEXT_FORMS = [
  /(<[\w-]+>)([^<\n]+)(<\/[\w-]+>)/g,
  new RegExp(`(?<=["'\`])([^"'\`\\n]{0,30}?)${PLACEHOLDER}([^"'\`\\n]{0,30})(?=["'\`])`, "g"),
  new RegExp(`([^\\s"'\`]{1,30} ?)${PLACEHOLDER}([\\])>]*)`, "g"),
  /(?<!\w)(@)(\w)()/g,
];

function textFormsIn(request: ModelRequest): Form[] {
  const prompt = promptsOf(request).join("\n");
  const forms = TEXT_FORMS.flatMap((pattern) => [...prompt.matchAll(pattern)]);
  return [
    ...new Map(forms.map(([, prefix = "", , suffix = ""]) => [prefix + suffix, [prefix, suffix] as Form])).values(),
  ];
}

function combined<A, B>(some: Guess<A>[], others: Guess<B>[]): Guess<A & B>[] {
  return some.flatMap((a) => others.map((b) => ({ part: { ...a.part, ...b.part }, rank: a.rank + b.rank })));
}
