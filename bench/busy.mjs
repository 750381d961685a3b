// A sound router that spends 5 ms of processor time on each request, as a real one might.
export default ({ agents, steps }) => {
  const began = process.cpuUsage();
  for (let used = began; used.user + used.system - began.user - began.system < 5000; used = process.cpuUsage());
  return steps.map(({ required_capabilities: tags }) => ({
    agent: agents.find((each) => each.routable && tags.every((tag) => each.capabilities.includes(tag)))?.id ?? null,
  }));
};
