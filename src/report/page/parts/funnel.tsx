import type { Funnel, Loss } from "../../../explain/funnel.js";
import type { StageName } from "../../../explain/passes/pass.js";
import { firstFew } from "../../../wording/names.js";
import { figure } from "../../../wording/numbers.js";
import { share } from "./meter.js";
import { useFirst } from "./on-demand.js";

/** A stage to point at, and what to say there. */
export interface Flag {
  stage: StageName;
  title: string;
  text?: string;
}

export function FunnelChart({ funnel, flag }: { funnel: Funnel; flag?: Flag }) {
  const total = Math.max(...funnel.stages.map(({ left = 0 }) => left));
  let width = total;
  return (
    <ol class="funnel">
      {funnel.stages.map(({ stage, summary, left }) => {
        const before = width;
        width = left ?? width;
        return (
          <li key={stage} class={stage === flag?.stage ? "flagged" : undefined}>
            <span class="stage">{stage}</span>
            <span class="neck" aria-hidden="true">
              {before > 0 && <i class="before" style={{ width: share(before, total) }} />}
              {width > 0 && <i style={{ width: share(width, total) }} />}
            </span>
            <span class="left">{left !== undefined && figure(left)}</span>
            <div class="said">
              <p>{summary}</p>
              <Losses losses={funnel.losses.filter((loss) => loss.stage === stage)} />
              {stage === flag?.stage && (
                <p class="flag">
                  <strong>{flag.title}</strong> {flag.text}
                </p>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function Losses({ losses }: { losses: Loss[] }) {
  const [some, more] = useFirst(losses, 4, "reasons");
  return (
    <>
      {some.map(({ agents, reason }) => (
        <p key={reason} class="loss">
          <code>{firstFew(agents, 3)}</code>: {reason}
        </p>
      ))}
      {more}
    </>
  );
}
