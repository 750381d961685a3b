// A group chat in which a speaker gives up the floor by saying only a name. OpenAI chat completions, streamed.
import { chat, roster, TurnLimitError } from "./clients.js";

export const summary = "A group chat that routes by plain text and guards refunds, on streamed chat completions.";
export const contract = {
  handoffs: { topology: "graph", control: "transfer", parallel: "one", max_turns: true },
  rules: [{ id: "verify-first", require: 'agent.id != "refund" || "verify" in step.path' }],
};
export const bugs = {
  "prefix-match": "The first colleague whose name begins the answer wins, even if another's name is the whole of it.",
  "guard-only-in-menu": "The refund guard trims the list in the prompt, but is not asked when the answer is read.",
  "guard-sees-last-speaker": "The guard looks only at the current speaker, and forgets an earlier verification.",
  "path-outlives-run": "The list of speakers belongs to the team and not the run, so one verification serves all.",
  "no-going-back": "To stop ping-pong, the previous speaker is left off the list, though it is allowed.",
};

export function create(bug) {
  const teamPath = new Set();

  return async ({ agents, start, max_turns, input }, model) => {
    const spoken = bug === "path-outlives-run" ? teamPath : new Set();
    const history = [{ role: "user", text: input }];
    let speaker = agents.find(({ id }) => id === start);
    let previous;

    for (let turn = 0; turn <= max_turns; turn++) {
      spoken.add(speaker.id);
      const verified = bug === "guard-sees-last-speaker" ? speaker.id === "verify" : spoken.has("verify");
      const listed = speaker.handoffs.map((name) => agents.find(({ id }) => id === name));
      const menu = listed
        .filter(({ id }) => id !== "refund" || verified)
        .filter((agent) => bug !== "no-going-back" || agent !== previous);
      const help = `\n\nColleagues:\n${roster(menu)}\n\nTo hand over, reply with only the name. Or answer the user.`;
      const { text } = await chat(model, { system: speaker.prompt + (menu.length ? help : ""), history, stream: true });

      const candidates = bug === "guard-only-in-menu" ? listed : menu;
      const next =
        candidates.find(({ id }) => (bug === "prefix-match" ? text.startsWith(id) : id === text)) ??
        candidates.find(({ id }) => id === text.trim());
      if (!next) return text;
      history.push({ role: "user", text: `(${speaker.id} has handed the conversation on.)` });
      [previous, speaker] = [speaker, next];
    }
    throw new TurnLimitError(`No final answer in ${max_turns} turns.`);
  };
}
