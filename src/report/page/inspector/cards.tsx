import type { Funnel } from "../../../explain/funnel.js";
import type { Quote } from "../../../explain/passes/compete.js";
import { figure, listed } from "../../../explain/phrase.js";
import { counted, shown } from "../../text.js";
import { useFirst } from "../parts/on-demand.js";

interface CardsProps {
  funnels: Funnel[];
  current: number;
  inspected: number;
  jump(at: number): void;
}

export function Cards({ funnels, current, inspected, jump }: CardsProps) {
  const [some, more] = useFirst(funnels, 8, "decisions", current + 1);
  return (
    <div>
      <ol class="decisions">
        {some.map((funnel, at) => (
          <li key={funnel.step} class="card" aria-current={at === current ? "step" : undefined}>
            <p class="eyebrow">
              {at + 1} · {at < inspected ? "inspected" : at === current ? "inspecting" : "computed"}
            </p>
            <h3>
              <button type="button" onClick={() => jump(at)}>
                {funnel.query || `Step ${shown(funnel.step)}`}
              </button>
            </h3>
            <p class="muted">
              needs <code>{listed(funnel.asked) || "no tags"}</code>
            </p>
            <Contenders funnel={funnel} />
            <p class={`award ${funnel.agent === null ? "warn" : "good"}`}>{awardText(funnel)}</p>
          </li>
        ))}
      </ol>
      {more}
    </div>
  );
}

function awardText({ agent, outcome, quotes }: Funnel): string {
  if (agent === null) return outcome.replace("refused", "Unassigned");
  const { kind, amount } = quotes.find((quote) => quote.agent === agent) ?? {};
  return `Awarded to ${outcome}${kind === "offer" ? ` for ${counted(amount ?? 0, "credit")}` : ""}`;
}

/** Every bid or offer; for a dispatcher, the merits. */
function Contenders({ funnel: { agent: winner, quotes, merits } }: { funnel: Funnel }) {
  const all: Omit<Quote, "kind">[] =
    quotes.length > 0 ? quotes : merits.map(({ agent, merit }) => ({ agent, amount: merit, rejected: [] }));
  const [some, more] = useFirst(all, 5, "agents");
  return (
    <div class="contenders">
      <ul>
        {some.map(({ agent, amount, rejected }) => (
          <li key={agent} class={agent === winner ? "winner" : undefined}>
            <code>{shown(agent)}</code> <span class="figure">{amount === null ? "–" : figure(amount)}</span>{" "}
            <small class={rejected.length > 0 ? "bad" : "muted"}>{rejected.join(", ") || "eligible"}</small>
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}
