import { isFileName, isOrdinary, isReference, isSecretName, looksGenerated } from "./names.js";

export interface Secret {
  /** What its owner called it, such as `api-key`. */
  name: string;
  value: string;
  /** The text that stood just before the value and named it, such as `--api-key `. */
  label?: string;
}

/**
 * `NAME=`, `--NAME `, `NAME: `, `"NAME":` and `NAME == `. A command may go on below a backslash, and a quote may be escaped,
 * since messages quote JSON within JSON.
 */
const LABEL =
  /(?<![\w.-])(?:--?([A-Za-z][\w.-]{0,63})(?:[ \t]|\\\r?\n)+|-{0,2}([A-Za-z_][\w.-]{0,63})(=(?!=)|\\?["']: *|: *| ?[=!]= ?| = ))/g;
const SCHEME = /\\?["']?(?:Bearer|Basic|Token|token) +(?=\S)/y;
const WORD = /(?<quote>\\?"|')(?<quoted>.*?)\k<quote>|(?<bare>(?:[^\s"';&|<>()\\]|\\[^"nrt])+)/y;
/** The value of an address's parameter, without the punctuation of a sentence or a command around the address. */
const PARAMETER = /(?<bare>[^\s"&#<>\\]*[^\s"&#<>\\';,.)])/y;
/** All the pairs of a `Cookie` header, since any of them may be the session's. */
const COOKIES = /(?<bare>[\w.-]+=[^\s"';\\]*(?:; *[\w.-]+=[^\s"';\\]*)+)/y;

const LOGINS = [
  // `://user:password@`, where the password runs to the last `@`.
  /(:\/\/)([^\s:/?#"']*)(?::([^\s/?#"]*))?@/g,
  // The same with a password that was not encoded. Digits alone before the slash are a port.
  /(:\/\/)([\w.%+-]*):(?!\d*[/?#])([^\s/?#"@]*[/?#][^\s"@]{0,200})@/g,
  // MySQL's address as Go writes it: `user:password@tcp(host)`.
  /(^|[\s"'=])([\w.-]+):([^\s"']{1,200})@(?:tcp|unix)\b/g,
  // curl's `-u user:password`.
  /((?<!\S)(?:-u|--user)[ =]["']?)([^\s:"']+):([^\s"']*)/g,
];

/** Secrets that need no name: what follows `Bearer` or `Basic`, a JSON Web Token, and keys with their makers' prefixes. */
const UNNAMED =
  /(?<=\b(?:Bearer|Basic) )(?=\S+[A-Z\d=])[\w.~+/-]{7,}[\w=]=?|\b(?:eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|(?:sk-|[sr]k_live_|gh[opsu]_|github_pat_|glpat-|xox[abp]-|AIza|AKIA)(?=[\w-]*\d)[\w-]{16,})/g;

/** The addresses of Slack's and Discord's webhooks and of Telegram's bots, which have the secret in their path. */
const IN_A_PATH =
  /(?<=hooks\.slack\.com\/services\/\w+\/\w+\/|discord(?:app)?\.com\/api\/webhooks\/\d+\/|telegram\.org\/bot\d+:)[\w-]{16,}/g;

/** The secrets that an address, a command or a message holds. */
export function secretsIn(text: string): Secret[] {
  // Every label, login and address has one of these signs. Most of a log's ids and queries have none.
  if (!/[=:]|(?<![\w.-])-/.test(text) && text.search(UNNAMED) < 0) return [];
  const unnamed = [...text.matchAll(UNNAMED), ...(text.includes("://") ? text.matchAll(IN_A_PATH) : [])].map(
    ([value]) => ({ name: "token", value }),
  );
  return [...loginsIn(text), ...labelledIn(text), ...unnamed].filter(({ value }) => value && !isReference(value));
}

/** The values that a complaint about a secret field quotes: `agents[0].api_key: expected a number, found "VALUE"`. */
export function* secretsComplainedOf(message: string): Generator<Secret> {
  for (const line of message.split("\n")) {
    const name = line.match(/[\w.-]+(?=:)|(?<=")[\w-]+(?=")/g)?.find((word) => !isFileName(word) && isSecretName(word));
    for (const [, value = ""] of name ? line.matchAll(/"([^"\s]*?)…?"/g) : [])
      if (name && /\d/.test(value) && !isOrdinary(value) && !isSecretName(value)) yield { name, value };
  }
}

function* loginsIn(text: string): Generator<Secret> {
  for (const [, start, user = "", password] of LOGINS.flatMap((login) => [...text.matchAll(login)])) {
    if (password) yield { name: "password", value: password, label: `${user}:` };
    // Some services take the key as the user's name.
    if (password ? looksGenerated(user) : !isOrdinary(user)) yield { name: "user", value: user, label: start };
  }
}

function* labelledIn(text: string): Generator<Secret> {
  for (const { 0: written, 1: flag, 2: key, 3: sign = " ", index } of text.matchAll(LABEL)) {
    const name = (flag ?? key) as string;
    const before = text[index - 1] ?? "";
    const inAddress = sign === "=" && /[?&#]/.test(before);
    // Azure Functions and OAuth put a key in an address as `code`.
    const isCode = inAddress && name === "code";
    if (!(isCode || isSecretName(name)) || isFileName(name)) continue;

    const scheme = matchAt(SCHEME, text, index + written.length)?.[0] ?? "";
    const start = index + written.length + scheme.length;
    const found =
      (/cookie/i.test(name) && matchAt(COOKIES, text, start)) || matchAt(inAddress ? PARAMETER : WORD, text, start);
    const { quote = "", quoted, bare = "" } = found?.groups ?? {};
    const value = quoted ?? (bare.includes("${") ? bare : bare.replace(/(?:\.\.\.|…|[,}.])+$/, ""));
    // Python's `KeyError: 'billing'` names what was looked up.
    if (/^Key\w*(?:Error|Exception)$/.test(name.split(".").at(-1) as string) && !looksGenerated(value)) continue;
    // What follows a switch may be the next flag, and a rule may compare a field with one of its ordinary values.
    const mayBeOther = flag ? bare.startsWith("-") : /^[ =!]=/.test(sign);
    if (mayBeOther && (/^--|^-.*=./.test(value) || value.length < 10 || !/\d/.test(value))) continue;
    // Outside quotes, "token: expired" is more likely a sentence than a header.
    const inProse = sign.startsWith(":") && !/["']/.test(before);
    if ((isCode || inProse) && isOrdinary(value)) continue;
    yield { name, value, label: inProse ? undefined : written + scheme + quote };
  }
}

function matchAt(sticky: RegExp, text: string, index: number): RegExpExecArray | null {
  sticky.lastIndex = index;
  return sticky.exec(text);
}
