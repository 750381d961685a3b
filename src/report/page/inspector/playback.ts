export const SECONDS_A_DECISION = 15;

/** Where the inspection stood when it was last settled. While it plays, `since` is that moment, in milliseconds. */
export interface Playback {
  seconds: number;
  length: number;
  speed: number;
  since?: number;
}

export function paused(decisions: number, speed = 1): Playback {
  return { seconds: 0, length: decisions * SECONDS_A_DECISION, speed };
}

/** Counts the time passed at the speed in force. Every other change settles first, so none of it is lost or rescaled. */
export function settle(playback: Playback, now: number): Playback {
  const { since, speed, length } = playback;
  if (since === undefined) return playback;
  const seconds = Math.min(playback.seconds + ((now - since) * speed) / 1000, length);
  // Rounding to a microsecond keeps a sum of many ticks from falling just short of a whole second.
  return { ...playback, seconds: Math.round(seconds * 1e6) / 1e6, since: seconds < length ? now : undefined };
}

/** From the end, it starts over. */
export function play(playback: Playback, now: number): Playback {
  return { ...playback, seconds: playback.seconds < playback.length ? playback.seconds : 0, since: now };
}

export function pause(playback: Playback, now: number): Playback {
  return { ...settle(playback, now), since: undefined };
}

export function seek(playback: Playback, seconds: number): Playback {
  return { ...playback, seconds, since: undefined };
}

export function changeSpeed(playback: Playback, speed: number, now: number): Playback {
  return { ...settle(playback, now), speed };
}

/** A decision counts as inspected once its time is up. The last stays highlighted at the end. */
export function progress({ seconds, length }: Playback): { current: number; inspected: number } {
  const inspected = Math.floor(seconds / SECONDS_A_DECISION);
  return { current: Math.min(inspected, length / SECONDS_A_DECISION - 1), inspected };
}
