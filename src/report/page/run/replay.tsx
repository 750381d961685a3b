import type { Defect, RunResult } from "../../../result/run.js";
import { caseOf } from "../../case-file.js";
import { INSTALLED, REPLAY_OUT, replayArguments, rowCommand } from "../../summary/replay.js";
import { jsonText, shellCommand } from "../../text.js";
import { Command } from "../parts/command.js";
import { download } from "../parts/download.js";
import { Prose } from "../parts/prose.js";

interface ReplayProps {
  defect: Defect;
  run: RunResult;
}

/** How to see a defect again: where the run was made, and for someone who was sent only the page. */
export function Replay({ defect, run }: ReplayProps) {
  const file = `${defect.id}.json`;
  if (run.log) return <JudgeAgain defect={defect} run={run} file={file} />;
  return (
    <div class="stack replay">
      <h3>Replay it</h3>
      {defect.replay && (
        <>
          <p class="muted">In the folder where the run was made:</p>
          <Command text={defect.replay} />
        </>
      )}
      <p class="muted">
        With only this page:{" "}
        <DownloadCase defect={defect} run={run} file={file}>
          Download the case
        </DownloadCase>{" "}
        into a project that has routecheck and the router, and there run:
      </p>
      <Command text={shellCommand([...INSTALLED, ...replayArguments(defect, run, file), "--out", REPLAY_OUT])} />
    </div>
  );
}

/** A log names no router to ask, so these commands judge the row that was recorded. They need no file. */
function JudgeAgain({ defect, run, file }: ReplayProps & { file: string }) {
  const [launcher] = defect.replay?.split(" replay ") ?? [];
  const installed = shellCommand(INSTALLED);
  return (
    <div class="stack replay">
      <h3>Judge this row again</h3>
      {launcher && launcher !== installed && (
        <>
          <p class="muted">In the folder where the run was made:</p>
          <Command text={rowCommand(defect, run, launcher)} />
        </>
      )}
      <p class="muted">In a project that has routecheck:</p>
      <Command text={rowCommand(defect, run, installed)} />
      <p class="muted">
        To see what your router does with it today:{" "}
        <DownloadCase defect={defect} run={run} file={file}>
          Download the case
        </DownloadCase>{" "}
        <Prose text="and give it to `replay`, with --target or --exec." />
      </p>
    </div>
  );
}

/** The whole case, with its contract and any earlier requests: a bare scenario could pass. */
export function DownloadCase({ defect, run, file, children }: ReplayProps & { file: string; children: string }) {
  return (
    <button type="button" class="quiet" onClick={() => download(file, jsonText(caseOf(defect, run.contract)))}>
      {children}
    </button>
  );
}
