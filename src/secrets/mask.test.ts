// biome-ignore-all lint/suspicious/noTemplateCurlyInString: a masked secret is shown as a shell's variable.
import { execFileSync } from "node:child_process";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sampleDefect, sampleRun } from "../../test/support/sample-results.js";
import { parseJson } from "../inputs/syntax/json.js";
import { shellCommand } from "../report/text.js";
import { filledAddress, filledCommand, maskedCommand, namesSameTarget } from "../targets/variables.js";
import { forgetSecrets, masked, maskedError, maskedMessage, noteSecrets } from "./mask.js";
import { isSecretName } from "./names.js";

beforeEach(forgetSecrets);
afterEach(() => vi.unstubAllEnvs());

test.each(
  "token apiKey X-Api-Key accesstoken PGPASSWORD DB_PASS SECRET_KEY_BASE GITHUB_TOKEN_2 jwt pwd sig Authorization api-keys API_TOKENS SECRET_ID vaultSecretId VAULT_SECRET_ID_2 --secret-id".split(
    " ",
  ),
)("%s names a secret", (name) => expect(isSecretName(name)).toBe(true));

test.each(
  "max_tokens maxToken token_limit tokenizer author design keyboard bypass pass_rate routing_key SSH_AUTH_SOCK no-auth tokens sort_keys SECRET_ID_FILE key_id token_id session_id".split(
    " ",
  ),
)("%s does not", (name) => expect(isSecretName(name)).toBe(false));

test.each([
  ["https://me:p@ss@router.test/a@b", "https://me:${ROUTECHECK_PASSWORD}@router.test/a@b"],
  ["https://a1b2c3d4@router.test:8080", "https://${ROUTECHECK_USER}@router.test:8080"],
  [
    "http://h/?code=a1-b2-c3&token=3&design=v2&author=ann#access_token=x.y",
    "http://h/?code=${ROUTECHECK_CODE}&token=${ROUTECHECK_TOKEN}&design=v2&author=ann#access_token=${ROUTECHECK_ACCESS_TOKEN}",
  ],
  ["http://h/?code=200&max_tokens=5", "http://h/?code=200&max_tokens=5"],
  ["http://h:8080/agents/@ann", "http://h:8080/agents/@ann"],
])("the address %s is shown as %s", (address, shown) => {
  expect([masked(address), masked(shown)]).toEqual([shown, shown]);
});

test.each([
  ["pwd=VALUE", "s3cr3t-1"],
  ["--token VALUE --max-tokens 5", "s3cr3t-1"],
  ["--api-key=VALUE --region eu", "word"],
  ["--password 'VALUE'", "two words; $HOME"],
  ['--password "VALUE"', "it's"],
  ["-H 'Authorization: Bearer VALUE' x", "a.b.c"],
  ["-H 'X-Api-Key: VALUE'", "letmein"],
  ["-H 'Cookie: VALUE' x", "theme=dark; sid=s3cr3t-1"],
  ["https://hooks.slack.com/services/T01/B02/VALUE", "madeUp0123456789abcd"],
  ["-u ann:VALUE", "s3cr3t-1"],
  ["--token \\\n\tVALUE", "s3cr3t-1"],
  ["--token VALUE", "-madeUp0123"],
  ["'postgres://ann:VALUE@db/main'", "s3/cr#3t"],
  ["--dsn 'ann:VALUE@tcp(db)/main'", "s3cr3t-1"],
  [`--where 'api_key == "VALUE"'`, "madeUp0123456789abcd"],
  ["'https://h/?a=1&sig=VALUE&b=2'", "a%2Bb%3D"],
  [`--config '{"apiKey":"VALUE","n":1}'`, "s3cr3t-1"],
])("a command with %s hides it, and runs the same with its variable set", (words, secret) => {
  const command = `printf '[%s]' ${words.replace("VALUE", () => secret)}`;
  const shown = maskedCommand(command);
  const [, variable] = /\$\{(\w+)\}/.exec(shown);
  const printed = (line, env) => execFileSync("/bin/sh", ["-c", line], { env, encoding: "utf8" });
  expect(shown).not.toContain(secret);
  expect(printed(shown, { [variable]: secret })).toBe(printed(command, {}));
  expect(maskedCommand(shown)).toBe(shown);
});

test.each([
  "run --token $TOKEN",
  'run --token "$(cat t)"',
  "run --key server.pem",
  "run --auth router.js --no-auth x",
  "run --auth --port=8080808080808080 --auth -v",
  `run 'auth == "oauth2"'`,
])("%s holds no secret", (command) => expect(maskedCommand(command)).toBe(command));

test("a secret from the environment keeps its variable's name", () => {
  vi.stubEnv("ROUTER_KEY", "a1b2c3d4");
  vi.stubEnv("DATABASE_URL", "postgres://ann:e5f6g7h8@db/main");
  expect(masked("http://h/a1b2c3d4/route said e5f6g7h8")).toBe(
    "http://h/${ROUTER_KEY}/route said ${ROUTECHECK_PASSWORD}",
  );
  expect(filledAddress("http://h/${ROUTER_KEY}/route")).toBe("http://h/a1b2c3d4/route");
});

test("a secret in a reason by which scenarios are counted is masked", () => {
  vi.stubEnv("ROUTER_KEY", "a1b2c3d4");
  vi.stubEnv("HMAC", "sha256");
  expect(masked({ "no a1b2c3d4": 3, sha256: 1 })).toEqual({ "no ${ROUTER_KEY}": 3, sha256: 1 });
});

test("broken JSON does not quote a secret", () => {
  expect(() => parseJson("f", '{"token": a1b2c3d4}')).toThrow('invalid symbol at column 11, after "token".');
});

test("a variable that is not set is named", () => {
  expect(() => filledAddress("http://h/?key=${NOT_SET}")).toThrow("variable NOT_SET, which is not set");
  expect(() => filledCommand("run ${ROUTECHECK_TOKEN}")).toThrow("variable ROUTECHECK_TOKEN, which is not set");
  expect(filledCommand(". ./.env; run ${NOT_SET}")).toBe(". ./.env; run ${NOT_SET}");
});

test.each([
  ["decoded", "bad a+b/c=1234567"],
  ["as it was sent", "bad a%2Bb%2Fc%3D1234567"],
  ["cut short", "bad a+b/c=123..."],
])("an echo is masked: %s", (_, echo) => {
  noteSecrets("http://h/?token=a%2Bb%2Fc%3D1234567");
  expect(masked(echo)).toMatch(/^bad \$\{ROUTECHECK_TOKEN\}\.*$/);
});

test.each(["file_read", "refused", "scenario", "spelling-consistency", "5000", "a"])(
  "the password %s changes nothing in a result but the command",
  (password) => {
    vi.stubEnv("DB_PASSWORD", password);
    const run = sampleRun({ target: `run --password ${password}` });
    expect(masked(run)).toEqual({ ...run, target: "run --password ${DB_PASSWORD}" });
  },
);

test("a password that is a word is masked in what the target says", () => {
  const defect = sampleDefect({ invariant: "well-formed", message: "No: swordfish", log: ["tried swordfish"] });
  expect(JSON.stringify(masked(sampleRun({ target: "run --pass swordfish", defects: [defect] })))).not.toContain(
    "swordfish",
  );
});

test("a field is masked only if it is a secret, and equal values stay equal", () => {
  const fields = { max_tokens: "4096", routing_key: "eu-orders-1", auth: "mutual-tls", key: "gold" };
  const contract = { fields: { agent: { auth: ["mutual-tls"] } }, rules: [{ require: 'agent.key == "gold"' }] };
  const scenario = (first, second) => ({
    agents: [first, second].map((api_key) => ({
      id: "auth",
      capabilities: ["key=gpu-1"],
      attributes: { ...fields, api_key },
    })),
    steps: [{ similarity: { auth: 1 }, attributes: { api_key: first } }],
  });
  expect(masked({ contract, scenario: scenario("abc", "def") })).toEqual({
    contract,
    scenario: scenario("${ROUTECHECK_API_KEY}", "${ROUTECHECK_API_KEY_2}"),
  });
});

test("a secret is found by a name that stands beside it", () => {
  const attributes = {
    args: ["--token", "a1b2c3d4", "--region", "eu-west-1"],
    env: [{ name: "API_KEY", value: "e5f6g7h8" }],
  };
  expect(masked({ attributes }).attributes).toEqual({
    args: ["--token", "${ROUTECHECK_TOKEN}", "--region", "eu-west-1"],
    env: [{ name: "API_KEY", value: "${ROUTECHECK_API_KEY}" }],
  });
  expect(maskedMessage('f.yaml:3: agents[0].api_key: expected a number, found the text "i9j0k1l2".')).not.toContain(
    "i9j0",
  );
});

test("an error keeps its class, and loses the secret of a line that it quotes", () => {
  const error = maskedError(
    new TypeError('The line is "  api_key: a1b2c3d4"', { cause: new Error("?token=e5f6g7h8") }),
  );
  expect(error).toBeInstanceOf(TypeError);
  expect(error.stack + error.message + error.cause.stack).not.toMatch(/a1b2|e5f6/);
  expect(maskedMessage("auth.json: unknown key: region")).toBe("auth.json: unknown key: region");
});

test.each([
  ["https://h/route?v=2", "https://ann:${PW}@h/route?key=${KEY}&v=2", true],
  ["run --token a1b2c3d4", "run --token ${TOKEN}", true],
  ["https://h/route?v=1&key=${KEY}", "https://h/route?v=2&key=${KEY}", false],
])("the stored name %s is that of %s: %s", (stored, name, same) => {
  expect(namesSameTarget(stored, name)).toBe(same);
});

test.each([`--config '{"password":"s3cr3t-1"}'`, "-H 'X-Api-Key: s3cr3t-1'"])(
  "the quotes around the variable in %s are not taken for another secret",
  (words) => {
    const replay = shellCommand(["--exec", maskedCommand(`router ${words}`)]);
    expect(masked(replay)).toBe(replay);
  },
);

test("a password that YAML reads as a number is masked, and a figure is not", () => {
  const attributes = { password: 48151623, daily_token: 20000000, pass: 2 };
  expect(masked({ attributes })).toEqual({ attributes: { ...attributes, password: "${ROUTECHECK_PASSWORD}" } });
});

test("what a KeyError looked up is shown, unless it looks like a key", () => {
  expect(masked("KeyError: 'transfer_to_refund'")).toBe("KeyError: 'transfer_to_refund'");
  expect(masked("KeyError: 'a1b2c3d4e5f6g7h8i9'")).not.toContain("a1b2");
});
