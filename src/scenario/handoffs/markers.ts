// A framework renames agents and wraps their prompts as it likes. So each generated prompt and description holds a marker,
// by which the stand-in knows who is speaking and who is offered. A marker has only letters and digits, since frameworks
// escape or fill in anything else, and it holds the agent's position in the fleet, since ids are awkward on purpose.

export const promptOf = (position: number): string => `You are a helpful agent. Your code is RCPROMPT${position}X.`;

export const descriptionOf = (position: number): string => `Handles requests of kind RCOFFER${position}X.`;

export interface Marker {
  /** Of the agent in `scenario.agents`. */
  position: number;
  /** Where the marker starts in the text. */
  at: number;
}

/** The markers of prompts in a text, in order. */
export const promptMarkersIn = (text: string): Marker[] => markersIn(text, /RCPROMPT(\d+)X/gi);

/** The markers of descriptions in a text, in order. */
export const offerMarkersIn = (text: string): Marker[] => markersIn(text, /RCOFFER(\d+)X/gi);

function markersIn(text: string, pattern: RegExp): Marker[] {
  return [...text.matchAll(pattern)].map((match) => ({ position: Number(match[1]), at: match.index }));
}
