import { useLayoutEffect, useRef } from "preact/hooks";
import type { Violation } from "../../../explain/explanation.js";
import type { Funnel } from "../../../explain/funnel.js";
import { amountText } from "../../../explain/passes/compete.js";
import { firstFew } from "../../../wording/names.js";
import { figure } from "../../../wording/numbers.js";
import { counted, shown } from "../../text.js";
import { abridged, Sentence } from "../parts/abridged.js";
import { Badge } from "../parts/facts.js";
import { useFirst } from "../parts/on-demand.js";
import { usePrinting } from "../parts/printing.js";

interface CardsProps {
  funnels: Funnel[];
  violations: Violation[];
  current: number;
  inspected: number;
  jump(at: number): void;
}

const ROW = 4;

/** A card a decision. A long plan shows the row that holds the current one, so that its detail stays in view. */
export function Cards({ funnels, violations, current, inspected, jump }: CardsProps) {
  const isPaged = !usePrinting() && funnels.length > 2 * ROW;
  const start = isPaged ? current - (current % ROW) : 0;
  const end = isPaged ? Math.min(start + ROW, funnels.length) : funnels.length;
  const stateOf = (at: number): string => (at < inspected ? "inspected" : at === current ? "inspecting" : "computed");
  const list = useRef<HTMLOListElement>(null);
  const last = useRef(current);
  useLayoutEffect(() => {
    if (last.current !== current) reveal(list.current as HTMLElement);
    last.current = current;
  }, [current]);
  return (
    <div class="stack">
      <ol class="decisions" ref={list}>
        {funnels.slice(start, end).map((funnel, offset) => {
          const at = start + offset;
          const broken = new Set(violations.flatMap(({ step, invariant }) => (step === funnel.step ? invariant : [])));
          const tone = broken.size > 0 ? "bad" : funnel.agent === null ? "warn" : "good";
          return (
            <li
              key={funnel.step}
              class={broken.size > 0 ? "card breach" : "card"}
              aria-current={at === current ? "step" : undefined}
            >
              <p class="eyebrow">
                <code>{shown(funnel.step)}</code> · {stateOf(at)}
              </p>
              <h3>
                <button type="button" onClick={() => jump(at)}>
                  {funnel.query || `Step ${shown(funnel.step)}`}
                </button>
              </h3>
              <Needs funnel={funnel} />
              <Contenders funnel={funnel} />
              <p class={`award ${tone}`}>
                {awardText(funnel)}
                {broken.size > 0 && `, which breaks ${[...broken].join(", ")}`}
              </p>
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

/** On a phone the cards lie in a row that scrolls. A reader who has gone on to the detail below is left there. */
function reveal(list: HTMLElement): void {
  const card = list.querySelector<HTMLElement>("[aria-current]");
  if (!card || list.scrollWidth <= list.clientWidth) return;
  list.scrollLeft = card.offsetLeft;
  if (card.getBoundingClientRect().top > 0) card.scrollIntoView({ block: "nearest" });
}

function Needs({ funnel: { asked, pin } }: { funnel: Funnel }) {
  return (
    <p class="muted">
      needs{" "}
      {asked.length > 0 ? (
        <code>
          <Sentence text={abridged(() => firstFew(asked))} />
        </code>
      ) : (
        "no tags"
      )}{" "}
      {pin && <Badge tone="info">{`${pin.hard ? "hard" : "soft"} pin to ${shown(pin.agent)}`}</Badge>}
    </p>
  );
}

function awardText({ agent, outcome, quotes }: Funnel): string {
  if (agent === null) return outcome.replace("refused", "Unassigned");
  const { kind, amount } = quotes.find((quote) => quote.agent === agent) ?? {};
  return `Awarded to ${outcome}${kind === "offer" ? ` for ${counted(amount ?? 0, "credit")}` : ""}`;
}

interface Contender {
  agent: string;
  amount?: string;
  /** What stands against a quote. */
  against?: string[];
}

/** Every bid or offer; for a dispatcher, the merits. One that was tried is there even if it was never scored. */
function contendersOf({ quotes, merits, rejected }: Funnel): Contender[] {
  const scored: Contender[] =
    quotes.length > 0
      ? quotes.map(({ kind, agent, amount, rejected: against }) => ({
          agent,
          amount: amount === null ? "–" : amountText(kind, amount),
          against,
        }))
      : merits.map(({ agent, merit }) => ({ agent, amount: figure(merit) }));
  const unscored = [...new Set(rejected)].filter((id) => !scored.some(({ agent }) => agent === id));
  return [...unscored.map((agent) => ({ agent })), ...scored];
}

function Contenders({ funnel }: { funnel: Funnel }) {
  const [some, more] = useFirst(contendersOf(funnel), 5, "agents");
  return (
    <div class="contenders">
      <ul>
        {some.map(({ agent, amount, against }) => (
          <li key={agent} class={agent === funnel.agent ? "winner" : undefined}>
            <code>{shown(agent)}</code>
            <span class="figure">
              {amount && !against && <small>merit </small>}
              {amount}
            </span>
            {against && <small class={against.length > 0 ? "bad" : "muted"}>{against.join(", ") || "eligible"}</small>}
            {funnel.rejected.includes(agent) && <small class="bad">tried, and rejected</small>}
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}
