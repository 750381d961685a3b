import type { Ending, Phase, Script, TimelineWriter } from "../../generate/timeline/script.js";

const submit: Phase = (writer) => writer.submit(writer.anyStep());
const burst: Phase = (writer) => writer.burst(writer.draw.chance(0.6) ? () => writer.mainStep : () => writer.anyStep());

/**
 * Ends a step, mostly one that the model router has running. Sometimes it is any step, as the real router may have
 * chosen otherwise.
 */
const ending =
  (type: Ending): Phase =>
  (writer) => {
    const { draw, running, waiting, submitted } = writer;
    const aimed = type === "cancel" && waiting.length > 0 && draw.chance(0.5) ? waiting : running;
    if (aimed.length === 0 && draw.chance(0.8)) submit(writer);
    else writer.end(type, draw.pick(aimed.length > 0 && draw.chance(0.9) ? aimed : submitted));
  };

const join: Phase = (writer) => writer.join(writer.newcomer());
const leave: Phase = (writer) => writer.leave(writer.mainAgent.id);
const update: Phase = (writer) => writer.update(writer.changed(writer.mainAgent));
const wait: Phase = (writer) => writer.waitAlive(writer.draw.pick([1, 100, 1000, 5000]));

const anyEnding = ({ draw }: TimelineWriter): Ending => draw.pick(["finish", "finish", "fail", "cancel"]);

/** Frees one slot of a full agent and submits two steps, of which only one fits. */
const turnOver: Phase = (writer) => {
  writer.fill();
  writer.endOne(anyEnding(writer));
  writer.submit();
  writer.submit();
};

/** Serves many steps in a row and then fills the agent, to show a count of slots that drifts a little each time. */
const routine: Phase = (writer) => {
  const type = anyEnding(writer);
  for (let left = writer.draw.pick([2, 3, 3, 5, 5, 12, 35]); left > 0; left--) writer.serve(type);
  writer.fill();
};

const rush: Phase = (writer) => {
  if (writer.draw.chance(0.6)) writer.finishAll();
  writer.burst(() => writer.mainStep);
  if (writer.draw.chance(0.6)) writer.finishAll();
  writer.submit();
};

/** Ends a step a second time, after it has ended or been lost. A router must not free its slot twice. */
const lateNews: Phase = (writer) => {
  const step = writer.submit();
  if (writer.draw.chance(0.5)) writer.end(anyEnding(writer), step);
  else writer.rejoin();
  writer.fill();
  writer.end(anyEnding(writer), step);
  writer.submit();
};

const comeAndGo: Phase = (writer) => {
  const { draw, mainAgent } = writer;
  if (draw.chance(0.7)) writer.fill();
  if (draw.chance(0.3)) writer.addTwin();
  // Leaving twice catches a router that requeues a step only once.
  for (let left = draw.pick([1, 1, 2]); left > 0; left--) {
    writer.leave(mainAgent.id);
    if (draw.chance(0.6)) writer.submit();
    writer.join(left > 1 || draw.chance(0.6) ? mainAgent : writer.changed(mainAgent));
  }
  writer.fill();
  if (draw.chance(0.5)) writer.finishAll();
  if (writer.mainAgent === mainAgent) return;
  writer.submit(writer.stepForMainAgent());
  writer.update(mainAgent);
};

const changeAndChangeBack: Phase = (writer) => {
  const { draw, mainAgent } = writer;
  if (draw.chance(0.6)) writer.fill();
  writer.update(writer.changed(mainAgent));
  if (draw.chance(0.5)) writer.endOne(anyEnding(writer));
  writer.submit(draw.chance(0.6) ? writer.mainStep : writer.stepForMainAgent());
  writer.update(mainAgent);
  writer.fill();
};

const reinforce: Phase = (writer) => {
  writer.fill();
  writer.submit();
  writer.addTwin();
  writer.submit();
};

/** What every timeline is made of, whatever else the contract promises. */
export const SCRIPT: Script = {
  moves: [
    [30, submit],
    [14, ending("finish")],
    [6, ending("fail"), "fail"],
    [5, ending("cancel"), "cancel"],
    [5, burst, "burst"],
    [6, join, "join"],
    [5, leave, "leave"],
    [5, update, "update"],
    [1, wait, "wait"],
  ],
  phases: [
    [4, turnOver],
    [2, routine],
    [2, (writer) => writer.finishAll()],
    [1.5, lateNews],
    [2, rush, "burst"],
    [4, comeAndGo, "leave"],
    [3, changeAndChangeBack, "update"],
    [1, reinforce, "join"],
  ],
};
