import type { Funnel } from "../../../explain/funnel.js";
import { firstFew } from "../../../wording/names.js";
import { figure } from "../../../wording/numbers.js";
import { counted, shown } from "../../text.js";
import { useFirst } from "../parts/on-demand.js";

interface CardsProps {
  funnels: Funnel[];
  current: number;
  inspected: number;
  jump(at: number): void;
}

const ROW = 4;

/** A card a decision. A long plan shows the row that holds the current one, so that its detail stays in view. */
export function Cards({ funnels, current, inspected, jump }: CardsProps) {
  const isPaged = funnels.length > 2 * ROW;
  const start = isPaged ? current - (current % ROW) : 0;
  const end = isPaged ? Math.min(start + ROW, funnels.length) : funnels.length;
  const stateOf = (at: number): string => (at < inspected ? "inspected" : at === current ? "inspecting" : "computed");
  return (
    <div class="stack">
      <ol class="decisions">
        {funnels.slice(start, end).map((funnel, offset) => {
          const at = start + offset;
          return (
            <li key={funnel.step} class="card" aria-current={at === current ? "step" : undefined}>
              <p class="eyebrow">
                {at + 1} · {stateOf(at)}
              </p>
              <h3>
                <button type="button" onClick={() => jump(at)}>
                  {funnel.query || `Step ${shown(funnel.step)}`}
                </button>
              </h3>
              <p class="muted">needs {funnel.asked.length > 0 ? <code>{firstFew(funnel.asked)}</code> : "no tags"}</p>
              <Contenders funnel={funnel} />
              <p class={`award ${funnel.agent === null ? "warn" : "good"}`}>{awardText(funnel)}</p>
            </li>
          );
        })}
      </ol>
      {isPaged && (
        <div class="actions">
          <button type="button" class="quiet" disabled={start === 0} onClick={() => jump(start - ROW)}>
            Earlier decisions
          </button>
          <button type="button" class="quiet" disabled={end === funnels.length} onClick={() => jump(end)}>
            Later decisions
          </button>
        </div>
      )}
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
  const all: { agent: string; amount: number | null; rejected?: string[] }[] =
    quotes.length > 0 ? quotes : merits.map(({ agent, merit }) => ({ agent, amount: merit }));
  const [some, more] = useFirst(all, 5, "agents");
  return (
    <div class="contenders">
      <ul>
        {some.map(({ agent, amount, rejected }) => (
          <li key={agent} class={agent === winner ? "winner" : undefined}>
            <code>{shown(agent)}</code>
            <span class="figure">
              {!rejected && <small>merit </small>}
              {amount === null ? "–" : figure(amount)}
            </span>
            {rejected && (
              <small class={rejected.length > 0 ? "bad" : "muted"}>{rejected.join(", ") || "eligible"}</small>
            )}
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}
