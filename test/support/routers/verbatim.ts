/** Keeps `basic`, as most routers do: tags letter for letter, and a ranking of its own. */
export default ({ agents, steps }) =>
  steps.map((step) => {
    const [best] = agents
      .filter((agent) => agent.routable && step.required_capabilities.every((tag) => agent.capabilities.includes(tag)))
      .sort((a, b) => (b.profile?.trust_score ?? 0) - (a.profile?.trust_score ?? 0));
    return { agent: best?.id ?? null };
  });
