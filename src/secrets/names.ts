/** Also as the end of a longer word, as in `accesstoken` and `PGPASSWORD`. */
const SECRET_ENDING =
  /(?:token|secret(?:id)?|passw(?:or)?d|passphrase|passcode|credentials?|(?:api|app|access|private|secret|auth)key|dbpass)$/;
const SECRET_WORD =
  /^(?:key|pass|pwd?|psk|pat|jwt|auth|authorization|bearer|cookie|sig|signature|hmac|creds|secrets|sessionid)$/;

/** Alone, `keys` and `tokens` are more often a list or a count. */
const SECRET_PLURAL = /(?:api|app|access|private|secret|auth|bearer)(?:keys|tokens)$|passwords$/;

/** A first word that makes the name a switch or a figure, as in `--no-auth` and `maxToken`. */
const NOT_A_VALUE = /^(?:no|skip|use|has|is|needs?|requires?|enable|disable|allow|max|min|num|public)$/;

/** A later word that makes the name say something about a secret, as in `token_limit` and `SSH_AUTH_SOCK`. */
const ABOUT_A_SECRET =
  /^(?:file|path|dir|home|sock|url|uri|endpoint|host|port|domain|name|user|username|id|ref|env|field|type|kind|mode|method|scheme|provider|issuer|audience|scopes?|level|tier|algorithm|version|region|count|limit|budget|size|length|rate|cost|price|usage|window|ttl|timeout|expiry|enabled|required)$/;

/** The keys that routers and databases look things up by. */
const LOOKUP_KEY =
  /\b(?:routing|route|partition|sort|shard|hash|cache|primary|foreign|affinity|sticky|idempotency|group) key\b/;

/** Whether a variable, a flag, a parameter or a field of this name holds a secret: `apiKey` does, `max_tokens` does not. */
export function isSecretName(name: string): boolean {
  // The id of a key only names it, but Vault's `secret_id` is the password itself.
  const words = wordsOf(name.replace(/secret[_.-]?id(?![a-z])/i, "Secretid"));
  const at = words.findLastIndex(
    (word, at) =>
      SECRET_WORD.test(word) || SECRET_ENDING.test(word) || SECRET_PLURAL.test((words[at - 1] ?? "") + word),
  );
  if (at < 0 || NOT_A_VALUE.test(words[0] as string) || LOOKUP_KEY.test(words.join(" "))) return false;
  return !words.slice(at + 1).some((word) => ABOUT_A_SECRET.test(word));
}

/** Whether a number under this name is a secret. Under `token` or `key` it is more likely a figure, or a key to sort by. */
export function isSecretNumber(name: string, value: number): boolean {
  return Number.isInteger(value) && value >= 1e5 && /pass|pwd|secret|api.?(?:key|token)/i.test(name);
}

/** `X-Api-Key`, `xApiKey` and `X_API_KEY` all give x, api and key. */
export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

/** A word or a short number. Ordinary text is full of these, so finding one in a text shows nothing. */
export function isOrdinary(value: string): boolean {
  return value.length < 6 || /^(?:\p{L}\p{Ll}{0,11}|\p{Lu}{1,12}|[\d.]{1,7})$/u.test(value);
}

/** Long, and with both digits and letters: nobody lists such a value as one of a field's choices. */
export function looksGenerated(value: string): boolean {
  return /^(?=.*\d)(?=.*[A-Za-z])\S{16,}$/.test(value);
}

/** What stands where a secret could, but only says where one is kept: `$TOKEN`, `$(cat token)`, `key.pem`. */
export function isReference(value: string): boolean {
  return (
    /^\$[A-Z_][A-Z\d_]*$|\$[({]|^`|^["'\\]+$|^[.~]+\/|^(?:\/[a-z][a-z\d._-]*){2,}$/.test(value) || isFileName(value)
  );
}

export function isFileName(text: string): boolean {
  return /\.(?:[cm]?[jt]s|py|go|rb|sh|jar|jsonl?|ya?ml|toml|csv|txt|md|env|pem|crt)$/.test(text);
}
