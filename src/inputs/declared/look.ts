/** For a Latin letter, the Cyrillic, Greek and other letters that pass for it, or whose capitals pass for its capital. */
const LOOKALIKES = {
  a: "\u0430\u03b1\u0251",
  b: "\u0432\u044c\u03b2",
  c: "\u0441",
  d: "\u0501",
  e: "\u0435\u03b5",
  g: "\u0261",
  h: "\u04bb\u043d",
  i: "\u0456\u03b9\u0131",
  j: "\u0458",
  k: "\u043a\u03ba",
  l: "\u04cf\u0142",
  m: "\u043c\u03bc",
  n: "\u0578\u03b7",
  o: "\u043e\u03bf\u00f8",
  p: "\u0440\u03c1",
  q: "\u051b",
  s: "\u0455",
  t: "\u0442\u03c4",
  u: "\u03c5\u057d",
  v: "\u03bd",
  w: "\u051d",
  x: "\u0445\u03c7",
  y: "\u0443",
  z: "\u03b6",
};
const LATIN = new Map(Object.entries(LOOKALIKES).flatMap(([latin, all]) => [...all].map((one) => [one, latin])));

/** The same text for names that a reader takes for each other: with an accent, a letter of another script, or `1` for `l`. */
export function lookOf(name: string): string {
  return (
    name
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\u0300-\u036f]/g, "")
      .replace(/\P{ASCII}/gu, (letter) => LATIN.get(letter) ?? letter)
      // Short codes differ in just these on purpose, as `si` and `sl` do, and so do the numbers at the end of a word.
      .replace(/[a-z][a-z01]{3,}[a-z]/g, (word) => word.replace(/[i1]/g, "l").replaceAll("0", "o"))
  );
}
