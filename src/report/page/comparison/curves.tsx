import { groupBy } from "../../../explain/group.js";
import type { Curve, Score } from "../../../result/comparison.js";
import { percent } from "../../text.js";

const TICKS = [0, 0.25, 0.5, 0.75, 1];
const x = (rate: number): number => 38 + rate * 246;
const y = (accuracy: number): number => 160 - accuracy * 150;

/** One small chart a kind of error, with a line a router. */
export function Curves({ curves, scores }: { curves: Curve[]; scores: Score[] }) {
  return (
    <div class="cards charts">
      {[...groupBy(curves, (curve) => curve.error)].map(([error, lines]) => {
        const auction = lines[0]?.auction;
        const rival = scores.find(({ id }) => id === auction?.score);
        return (
          <figure key={error} class="card">
            <h3>{error} tags</h3>
            <svg viewBox="0 0 300 198" role="img" aria-label={`Accuracy against the share of ${error} tags`}>
              <Axes />
              {auction && <line class="rival" x1={x(0)} x2={x(1)} y1={y(auction.accuracy)} y2={y(auction.accuracy)} />}
              {lines.map((curve, at) => (
                <Line key={at} curve={curve} at={at} />
              ))}
            </svg>
            <figcaption>
              {lines.map(({ router, roster, auction: held }, at) => (
                <p key={at}>
                  <i class={`key series-${at % 4}`} />
                  <span>
                    <strong>{router}</strong> {held && crossing(held.crosses_at)} <small>roster: {roster}</small>
                  </span>
                </p>
              ))}
              {auction && (
                <p>
                  <i class="key rival" />
                  <span>
                    {rival?.label ?? "auction"}: {percent(auction.accuracy)}{" "}
                    {rival && <small>roster: {rival.roster}</small>}
                  </span>
                </p>
              )}
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}

function crossing(rate: number | null): string {
  return rate === null ? "never falls below the auction" : `falls below the auction at ${percent(rate)}`;
}

function Line({ curve: { points, auction }, at }: { curve: Curve; at: number }) {
  return (
    <g class={`series-${at % 4}`}>
      <polyline points={points.map(({ rate, accuracy }) => `${x(rate)},${y(accuracy)}`).join(" ")} />
      {auction && auction.crosses_at !== null && (
        <>
          <line class="drop" x1={x(auction.crosses_at)} x2={x(auction.crosses_at)} y1={y(auction.accuracy)} y2={y(0)} />
          <circle cx={x(auction.crosses_at)} cy={y(auction.accuracy)} r={4} />
        </>
      )}
    </g>
  );
}

function Axes() {
  return (
    <g class="axes">
      {TICKS.map((tick) => (
        <g key={tick}>
          <line x1={x(0)} x2={x(1)} y1={y(tick)} y2={y(tick)} />
          <text x={x(0) - 6} y={y(tick) + 3} text-anchor="end">
            {tick * 100}%
          </text>
          <text x={x(tick)} y={y(0) + 15} text-anchor="middle">
            {tick * 100}%
          </text>
        </g>
      ))}
      <text x={x(0.5)} y={y(0) + 32} text-anchor="middle">
        error rate
      </text>
    </g>
  );
}
