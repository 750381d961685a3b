// The ways in which sound frameworks differ. Each habit replaces parts of the built-in framework, as a fault does, and
// none may ever be reported. A design has at most one habit from each group, and they are applied in this order.
import { meant } from "../../src/routers/framework/chat.js";

const isToolEach = (sound) => sound.handles(["a"])[0] !== "a";
const bare = (said) => `${said}`.replace(/\\(?=\W|_)/g, "").replace(/^[\s"'`]+|[\s"'`]+$/g, "");
const only = (items) => (items.length === 1 ? items[0] : undefined);
const others = ({ run, speaker }) => run.fleet.filter((agent) => agent !== speaker);

/** Turns a fleet down, before any call to the model, if one of its ids is not `fine`. */
const turningDown = (sound, fine) => (run) => {
  const fleet = sound.build(run);
  const odd = fleet.find((agent) => !fine(agent, fleet));
  if (odd) throw meant("ValueError", `${odd.id} cannot be an agent's name.`);
  return fleet;
};

/** Takes what the model said for the one allowed agent that it `resembles`, if it is nobody's very handle. */
const forgiving = (sound, resembles) => {
  const closest = (said, among) =>
    only(among.filter(({ handle }) => bare(said) !== "" && resembles(bare(said), handle)));
  return {
    read(reply, choices) {
      const said = sound.read(reply, choices);
      return said.length === 0 && reply.text && closest(reply.text, choices) ? [reply.text] : said;
    },
    find: (said, floor) =>
      typeof said !== "string" || floor.run.fleet.some(({ handle }) => handle === said)
        ? sound.find(said, floor)
        : closest(said, sound.allowed(floor)),
  };
};

/** Changes the schema of the field that holds the name, in the two dialects that have one. */
const withNameField = (offer, change) => {
  for (const { properties } of [offer.schema, offer.tools?.[0]?.parameters].filter(Boolean))
    for (const field of ["next", "agent_name"]) if (properties[field]) properties[field] = change(properties[field]);
  return offer;
};

const aside = (run, system, text, schema = undefined) =>
  run.parts.ask({ system, messages: [{ role: "user", text }], schema }, run.model);

export const HABITS = {
  names: {
    "turns down odd names": (sound) => ({
      build: turningDown(sound, ({ id }) => /^[a-z_]\w{0,40}$/i.test(id) && id !== "user"),
    }),
    "turns down names that clash in snake case": (sound) => ({
      ...(isToolEach(sound) && {
        handles: (ids) => ids.map((id) => `handoff_to_${id.toLowerCase().replace(/\W/g, "_")}`.slice(0, 64)),
      }),
      build: turningDown(sound, (agent, fleet) => fleet.every((one) => one === agent || one.handle !== agent.handle)),
    }),
    "numbers its tools": (sound) => (isToolEach(sound) ? { handles: (ids) => ids.map((_, at) => `agent_${at}`) } : {}),
  },
  schemas: {
    "lists the names in an enum": (sound) => ({
      offer: (choices) =>
        withNameField(sound.offer(choices), ({ type }) => ({
          type,
          enum: [...choices.map(({ handle }) => handle), ...(type === "string" ? [] : [null])],
        })),
    }),
    "ends with the word FINISH": (sound) => ({
      build: turningDown(sound, ({ id }) => id !== "FINISH"),
      offer(choices) {
        const offer = sound.offer(choices);
        const next = { type: "string", enum: [...choices.map(({ handle }) => handle), "FINISH"] };
        return offer.schema ? withNameField(offer, () => next) : offer;
      },
      read: (reply, choices) =>
        sound.read(reply, choices).filter((said) => said !== "FINISH" || reply.calls.length > 0),
    }),
    "asks for a reason": (sound) => ({
      offer(choices) {
        const offer = sound.offer(choices);
        for (const schema of [offer.schema, ...(offer.tools ?? []).map(({ parameters }) => parameters)].filter(
          Boolean,
        )) {
          schema.properties = { reason: { type: "string" }, ...schema.properties };
          schema.required = ["reason", ...(schema.required ?? [])];
        }
        return offer;
      },
    }),
    "has a tool that is no hand-off": (sound) => ({
      prompt(floor, offered) {
        const prompt = sound.prompt(floor, offered);
        const parameters = { type: "object", properties: { city: { type: "string" } }, required: ["city"] };
        return {
          ...prompt,
          tools: [{ name: "get_weather", description: "The weather.", parameters }, ...(prompt.tools ?? [])],
        };
      },
    }),
  },
  offers: {
    "offers all that are listed": (sound) => ({ offered: sound.listed }),
    "offers the whole fleet": () => ({ offered: others }),
    "offers the speaker too": (sound) => ({ offered: (floor) => [floor.speaker, ...sound.offered(floor)] }),
    "offers in reverse": (sound) => ({ offered: (floor) => sound.offered(floor).toReversed() }),
  },
  matching: {
    "forgives case, quotes and spaces": (sound) =>
      forgiving(sound, (said, handle) => said.toLowerCase() === handle.toLowerCase()),
    "completes a name": (sound) => forgiving(sound, (said, handle) => handle.startsWith(said)),
    "finds a name among words": (sound) =>
      forgiving(sound, (said, handle) => said.replace(/\.$/, "").split(" ").includes(handle)),
  },
  several: {
    "takes the last of two picks": (sound) => ({ choose: (found, floor) => sound.choose(found.toReversed(), floor) }),
    "takes neither of two picks": (sound) => ({
      choose: (found, floor) =>
        floor.run.promised.parallel === "one" && found.length > 1 ? [] : sound.choose(found, floor),
    }),
    "starts an agent twice if it may": (sound) => ({
      choose: (found, floor) => (floor.run.promised.parallel === "all" ? found : sound.choose(found, floor)),
    }),
  },
  mistakes: {
    "stops at a bad pick": () => ({ recover: () => false }),
    "throws at a bad pick": () => ({
      recover() {
        throw meant("ModelBehaviorError", "The model named no agent.");
      },
    }),
    "lets its parser throw": (sound) => ({
      read(reply, choices) {
        for (const call of reply.calls) JSON.parse(call.arguments);
        return sound.read(reply, choices);
      },
    }),
    "asks again for ever": () => ({ recover: () => true }),
  },
  flow: {
    "starts its picks side by side": (sound) => {
      const waiting = new Map();
      return {
        choose(found, floor) {
          const chosen = sound.choose(found, floor);
          waiting.set(floor, [...chosen]);
          return chosen;
        },
        async handOff(_, floor) {
          const ended = await Promise.allSettled(
            waiting
              .get(floor)
              .splice(0)
              .map((agent) => sound.handOff(agent, floor)),
          );
          for (const { status, reason } of ended) if (status === "rejected") throw reason;
        },
      };
    },
    "lets the speaker finish before the hand-off": (sound) => ({
      async handOff(agent, floor) {
        const { parts, model } = floor.run;
        // Only a tool has a result for the speaker to read, and only the first pick of an answer follows its turn.
        if (floor.messages.at(-1).role === "tool" && floor.run.path.at(-1) === floor.speaker.id)
          await parts.ask(parts.prompt(floor, parts.offered(floor)), model);
        await sound.handOff(agent, floor);
      },
    }),
  },
  turns: {
    "counts calls to the model": (sound) => ({
      count() {},
      prompt(floor, offered) {
        sound.count(floor);
        return sound.prompt(floor, offered);
      },
    }),
    "stops quietly at its limit": (sound) => {
      const isSpent = ({ promised, turns, scenario }) => promised.max_turns && turns >= scenario.max_turns;
      return {
        handOff: async (agent, floor) => (isSpent(floor.run) ? undefined : sound.handOff(agent, floor)),
        // A caller under `return` is asked again, and the model would pick until it was cut off.
        recover: (floor) => !isSpent(floor.run) && sound.recover(floor),
      };
    },
    "has a limit of its own": (sound) => {
      let made = 0;
      return {
        count(floor) {
          if (++made > 12) throw meant("GraphRecursionError", "The limit of 12 steps was reached.");
          sound.count(floor);
        },
      };
    },
  },
  prompts: {
    "quotes another agent's prompt": (sound) => ({
      prompt(floor, offered) {
        const prompt = sound.prompt(floor, offered);
        return {
          ...prompt,
          system: `${prompt.system}\n\nA colleague was told: ${others(floor)[0]?.prompt ?? "nothing"}`,
        };
      },
    }),
    "tells an agent its own description": (sound) => ({
      prompt(floor, offered) {
        const [prompt, { id, description }] = [sound.prompt(floor, offered), floor.speaker];
        return { ...prompt, system: `You are "${id}". Your description is: ${description}\n\n${prompt.system}` };
      },
    }),
    "sends no history": (sound) => ({
      prompt: (floor, offered) => sound.prompt({ ...floor, messages: floor.messages.slice(0, 1) }, offered),
    }),
  },
  sideCalls: {
    "asks for a title first": (sound) => ({
      async start(agent, messages, run) {
        if (run.path.length === 0) await aside(run, "Give this chat a title.", run.scenario.input);
        await sound.start(agent, messages, run);
      },
    }),
    "checks after each agent whether it is done": (sound) => ({
      async start(agent, messages, run) {
        await sound.start(agent, messages, run);
        const schema = { type: "object", properties: { done: { type: "boolean" } }, required: ["done"] };
        await aside(run, `Has this agent done its job? ${agent.prompt}`, run.scenario.input, schema);
      },
    }),
    "writes a memory before each hand-off": (sound) => ({
      async handOff(agent, floor) {
        await aside(
          floor.run,
          "Note what is worth remembering.",
          `${floor.speaker.prompt}\nNext: ${agent.description}`,
        );
        await sound.handOff(agent, floor);
      },
    }),
  },
};
