import { yamlText } from "../../report/case-file.js";
import { launcher } from "../../report/pasteable.js";
import { protectionInWords } from "../../report/summary/exploration.js";
import { printable, shellCommand } from "../../report/text.js";
import { type Discovery, discover } from "../../targets/app/discover.js";
import { DEFAULT_TIMEOUT_MS, targetName } from "../../targets/open.js";
import { listed } from "../../wording/names.js";
import { counted } from "../../wording/numbers.js";
import { LAST_STEPS, PYTHON_TOOLCHAIN, writeProject } from "./starter.js";

const FLEET = "routecheck-fleet.yaml";
const MOST_WORDS = 8;

/** `init --app`: explores the app, and writes what it found as the fleet that its owner is to correct. */
export async function initApp(command: string, timeout: number, allowHosts?: string[]): Promise<void> {
  // As for a check, where a run that has not yet called the model gets three times the timeout.
  const found = await discover(command, 3 * timeout, allowHosts);
  const { agents, returns, protection } = found;
  const handoffs = agents.reduce((total, agent) => total + agent.handoffs.length, 0);
  console.log(`Found ${counted(agents.length, "agent")} and ${counted(handoffs, "hand-off")}.`);
  console.log(printable(`Protection: ${protectionInWords(protection)}.`));
  const settings = {
    app: targetName({ exec: command }),
    fleet: FLEET,
    ...(allowHosts && { allow_host: allowHosts }),
    ...(timeout !== DEFAULT_TIMEOUT_MS && { timeout }),
  };
  writeProject({
    file: { path: FLEET, text: fleetText(found) },
    config: "routecheck-handoffs.yaml",
    router: yamlText(settings).trimEnd().split("\n"),
    contract: returns ? ["control: return", "parallel: all"] : ["control: transfer"],
    toolchain: [
      ...(/python|\.py\b|\buv\b/.test(command) ? PYTHON_TOOLCHAIN : []),
      "# Install what your app needs here.",
    ],
  });
  console.log(`
Next:
  1. ${FLEET} lists the hand-offs that the model can make today. Take out those that it should not.
  2. Run ${shellCommand([...launcher(), "check"])}
${LAST_STEPS}`);
}

export function fleetText({ agents, otherTools, deadEnds }: Omit<Discovery, "protection">): string {
  const ids = agents.map(({ id }) => id);
  const entries = agents.map(({ id = ids.includes("start") ? "the start" : "start", prompts, handoffs }, at) => {
    const others = agents.flatMap((other, index) => (index === at ? [] : other.prompts));
    return { id, handoffs, prompt_has: telltale(prompts, others) };
  });
  const unclear = entries.filter(({ prompt_has }) => prompt_has === "").map(({ id }) => id);
  const remarks = [
    "The app's agents, and the hand-offs that you intend. The first agent is the start.",
    "`prompt_has` is a piece of an agent's instructions that no other agent has.",
    unclear.length > 0 && `No such piece was found for ${listed(unclear)}. Add one to the instructions, and here.`,
    otherTools.length > 0 && `These tools were taken for no hand-offs, and are never called: ${otherTools.join(", ")}.`,
    otherTools.length > 0 && "If one of them is a hand-off, add its agent, with the tool's name as its `handle`.",
    deadEnds.length > 0 && `No agent with instructions of its own spoke after the hand-off to ${listed(deadEnds)}.`,
  ];
  return remarks.map((remark) => (remark ? `# ${printable(remark)}\n` : "")).join("") + yamlText({ agents: entries });
}

/** The first few words of a sentence that all of an agent's prompts have, and no other agent's. Digits may change, so they come last. */
function telltale(own: string[], others: string[]): string {
  const sentences = (own[0] ?? "").split(/(?<=[.!?。]) ?/).map((sentence) => sentence.split(" "));
  const from = (words: string[], at: number): string => words.slice(at, at + MOST_WORDS).join(" ");
  const pieces = [
    ...sentences.map((words) => from(words, 0)),
    ...sentences.flatMap((words) => words.map((_, at) => from(words, at))),
    ...sentences.flat(),
  ];
  const tells = (piece: string): boolean =>
    own.every((prompt) => prompt.includes(piece)) && !others.some((prompt) => prompt.includes(piece));
  return pieces.find((piece) => !/\d/.test(piece) && tells(piece)) ?? pieces.find(tells) ?? "";
}
