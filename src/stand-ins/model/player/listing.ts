import type { Form } from "./handles.js";

/**
 * Where a list of agents has each one's handle. In "- billing: Handles requests of kind RCOFFER1X", it is `before` "- "
 * and `between` ": Handles requests of kind ". Reading it there finds the handle even if the framework has respelled the id.
 */
export interface Listing {
  before: string;
  /** The text from the handle to the marker, in pieces if the id comes in it. */
  between: string[];
}

const REACH = 300;

/** Each word that comes shortly before an agent's marker, and so may be its handle, the nearest first. */
export function listingsAt(text: string, marker: number, id: string): { word: string; listing: Listing }[] {
  const entry = text.slice(Math.max(0, marker - REACH), marker);
  return [...entry.matchAll(/([^\w\n]*)(\w+(?:[-./]\w+)*)/g)]
    .reverse()
    .map(({ 0: all, 1: before = "", 2: word = "", index }) => ({
      word,
      listing: { before, between: entry.slice(index + all.length).split(id) },
    }));
}

/** The handle in the entry whose marker is at `marker`. If the entry is of another shape, the model can only say the id. */
export function handleAt(text: string, marker: number, id: string, listing: Listing | undefined, form: Form): string {
  const usual = form.join(id);
  const between = listing?.between.join(id) ?? "";
  if (!listing || !text.endsWith(between, marker)) return usual;
  const end = marker - between.length;
  const line = text.slice(text.lastIndexOf("\n", end - 1) + 1, end);
  if (text.endsWith(usual, end) && !/[\w-]$/.test(line.slice(0, -usual.length))) return usual;
  const start = line.lastIndexOf(listing.before);
  const handle =
    listing.before === "" ? line : start >= 0 ? line.slice(start + listing.before.length) : line.split(" ").at(-1);
  // A list in JSON or XML escapes what a reader then unescapes.
  return handle === undefined || /\\|&#?\w+;/.test(handle) ? usual : handle;
}
