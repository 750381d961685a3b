import type { Frame, Reading } from "./program.js";

const LONGEST = 120;

/**
 * The values that an expression read, as in: `agent.region` is "us", `step.residency` is "eu". A long value, such as a
 * whole profile, is cut short, or left out if the expression also reads a part of it.
 */
export function described(readings: Reading[], frame: Frame): string {
  const found = readings.map((reading) => nearest(reading, frame));
  const wholes = new Set(found.flatMap(({ reading }) => wholesOf(reading)));
  const phrases = found.flatMap(({ reading: { path }, text }) => {
    if (text.length <= LONGEST) return `\`${path}\` is ${text}`;
    return wholes.has(path) ? [] : `\`${path}\` is ${text.slice(0, LONGEST)}…`;
  });
  return [...new Set(phrases)].join(", ");
}

/** If `agent.profile.trust_score` cannot be read because there is no profile, shows `agent.profile` instead. */
function nearest(reading: Reading, frame: Frame): { reading: Reading; text: string } {
  try {
    return { reading, text: JSON.stringify(reading.run(frame)) };
  } catch (error) {
    if (reading.whole) return nearest(reading.whole, frame);
    throw error;
  }
}

function wholesOf({ whole }: Reading): string[] {
  return whole ? [whole.path, ...wholesOf(whole)] : [];
}
