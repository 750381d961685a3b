export function isAddress(target: string): boolean {
  return /^https?:\/\//i.test(target);
}
