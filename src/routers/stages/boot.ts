import type { Turn } from "./turn.js";

export function boot(ids: string[], { running }: Turn): string[] {
  const cold = ids.filter((id) => !running.has(id));
  for (const id of cold) running.add(id);
  return cold;
}
