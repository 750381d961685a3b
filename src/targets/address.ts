const SECRET_NAME = /key|token|secret|pass|auth|sig|credential/i;

export function isAddress(target: string): boolean {
  return /^https?:\/\//i.test(target);
}

/** An address as reports may show it: with no user, no password and no query parameter named like a secret. */
export function withoutCredentials(address: string): string {
  const [base = "", ...query] = address.replace(/^(\w+:\/\/)[^/?#]*@/, "$1").split("?");
  const kept = query
    .flatMap((part) => part.split("&"))
    .filter((parameter) => !SECRET_NAME.test(parameter.replace(/=.*/, "")));
  return kept.length > 0 ? `${base}?${kept.join("&")}` : base;
}
