import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { outcomeOf } from "../../../result/outcome.js";
import type { Result } from "../../../result/result.js";
import { provenanceOf, subjectOf } from "../../summary/provenance.js";
import type { Fact } from "../../summary/table.js";
import { Facts, type Tone } from "./facts.js";
import { Guarded } from "./guarded.js";
import { Prose } from "./prose.js";
import { useStored } from "./stored.js";

interface Section {
  id: string;
  title: string;
  lead?: string;
  body: ComponentChildren;
}

interface ShellProps {
  kind: string;
  status?: [tone: Tone, text: string];
  headline: string;
  subject: Fact[];
  provenance: Fact[];
  /** What stands under the headline. */
  children?: ComponentChildren;
  sections: (Section | false | undefined)[];
}

export function Shell({ kind, status, headline, subject, provenance, children, sections }: ShellProps) {
  const present = sections.filter((section) => !!section);
  return (
    <>
      <header class="bar">
        <span class="brand">
          routecheck <span>{kind}</span>
        </span>
        <nav aria-label="Sections">
          {present.length > 1 &&
            present.map(({ id, title }) => (
              <a key={id} href={`#${id}`}>
                {title}
              </a>
            ))}
        </nav>
        <ThemeSwitch />
      </header>
      <main>
        <div class="hero">
          {status && <p class={`status ${status[0]}`}>{status[1]}</p>}
          <h1>
            <Prose text={headline} />
          </h1>
          <Facts facts={subject} inline />
          {children}
        </div>
        {present.map(({ id, title, lead, body }) => (
          <section key={id} id={id} aria-labelledby={`${id}-title`} tabIndex={-1}>
            <h2 id={`${id}-title`}>{title}</h2>
            {lead && (
              <p class="lead">
                <Prose text={lead} />
              </p>
            )}
            <Guarded>{body}</Guarded>
          </section>
        ))}
      </main>
      <footer>
        <Facts facts={provenance} />
      </footer>
    </>
  );
}

const STATUS: Record<number, [Tone, string]> = {
  0: ["good", "Passed"],
  1: ["bad", "Failed"],
  3: ["warn", "Inconclusive"],
};

/** `gated` is false where a result was held to no standard, so that it cannot be said to pass. */
export function ResultShell({
  result,
  gated = true,
  ...rest
}: { result: Result; gated?: boolean } & Pick<ShellProps, "children" | "sections"> & { headline?: string }) {
  const { code, headline } = outcomeOf(result);
  return (
    <Shell
      kind={result.kind}
      status={gated || code !== 0 ? STATUS[code] : undefined}
      headline={headline}
      subject={subjectOf(result)}
      provenance={provenanceOf(result)}
      {...rest}
    />
  );
}

function ThemeSwitch() {
  const [theme, choose] = useStored("routecheck.theme.v1");
  const dark = theme === "" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <button type="button" class="quiet" onClick={() => choose(dark ? "light" : "dark")}>
      {dark ? "Light" : "Dark"} theme
    </button>
  );
}
