// Reads what strace wrote of a router's system calls. A line is a process id and a call:
//   4711 connect(3<socket:[99]>, {sa_family=AF_INET, sin_port=htons(80), sin_addr=inet_addr("10.0.0.1")}, 16) = 0

const SENDS = ["write", "writev", "sendto", "sendmsg", "sendmmsg", "sendfile"];

export const STRACE_OPTIONS = [
  // Follow children, name the socket behind each descriptor, and print none of the data that is sent.
  ...["-f", "--seccomp-bpf", "-qq", "-y", "-s", "0", "-e", "signal=none"],
  ...["-e", `trace=connect,bind,read,io_uring_setup,${SENDS}`],
  // The addresses of sendmmsg are in a list, which would be cut short along with the data.
  ...["-e", "abbrev=none"],
  // io_uring can connect without a system call. Told that the kernel lacks it, a program uses the ordinary calls.
  ...["-e", "inject=io_uring_setup:error=ENOSYS"],
];

export interface Connections {
  /** An address for each connection that the router tried to open, or opened earlier and used, while it had the plan. */
  choosing: string[];
  /** How many it tried to open before it read any request. */
  atStart: number;
  /** Why there may have been more. */
  doubt?: string;
}

/** The C library asks these for user names, and logs to them. */
const SYSTEM_SOCKETS = /^\/(?:(?:var\/)?run\/(?:nscd|systemd\/(?:journal|userdb))\/|dev\/log$|var\/lib\/sss\/)/;

/** `planSentAt` is how long the trace was when the router was sent the plan. `witness` is the stand-ins' socket. */
export function readTrace(text: string, planSentAt: number, witness: string): Connections {
  const openedEarlier = new Map<string, string>();
  const choosing = new Map<string, string>();
  const ownSockets = new Set([witness]);
  let [atStart, hasRead] = [0, false];
  let doubt: string | undefined;

  for (const { 0: line, 1: pid, 2: call = "", 3: descriptor = "", index } of text.matchAll(
    /^(\d+) +(\w+)\((\d+(?:<[^>]*>)?).*/gm,
  )) {
    const socket = descriptor.replace(/^\d+(?=<)/, "");
    const [address, path] = [addressIn(line), /sun_path=@?"([^"]*)"/.exec(line)?.[1]];
    // Node gives a child a socket as its standard input. A wrapper script may read files through the same descriptor.
    if (call === "read") hasRead ||= descriptor.startsWith("0<socket:");
    else if (call === "bind") ownSockets.add(path ?? witness);
    else if (path !== undefined) {
      if (!ownSockets.has(path) && !SYSTEM_SOCKETS.test(path) && !hasFailed(text, index, line, pid))
        doubt ??= `it reached another program at ${path}, whose connections cannot be watched. Start the router itself with \`exec\``;
    } else if (index >= planSentAt) {
      const peer = address ?? openedEarlier.get(socket);
      // Every call on one socket to one address is the same connection.
      if (peer) choosing.set(`${socket} ${peer}`, peer);
    } else if (address) {
      openedEarlier.set(socket, address);
      if (!hasRead) atStart++;
      else
        doubt ??= `it connected to ${address} on its first request, which had no steps. Whether that is part of choosing cannot be told`;
    }
  }
  if (!hasRead && atStart > 0) doubt ??= "it connected before it had the plan, and was not seen to wait for a request";
  return { choosing: [...choosing.values()], atStart, doubt };
}

function addressIn(line: string): string | undefined {
  const [, six, port, host] = /sa_family=AF_INET(6?), sin6?_port=htons\((\d+)\).*?"([^"]+)"/.exec(line) ?? [];
  return host && (six ? `[${host}]:${port}` : `${host}:${port}`);
}

/** If another process makes a call meanwhile, a call's result is on the next line of its own process. */
function hasFailed(text: string, index: number, line: string, pid: string | undefined): boolean {
  const resumed = new RegExp(`^${pid} +<\\.\\.\\. .*`, "gm");
  resumed.lastIndex = index;
  return / = -1 E(?!AGAIN|INPROGRESS)/.test(line.endsWith("<unfinished ...>") ? (resumed.exec(text)?.[0] ?? "") : line);
}
