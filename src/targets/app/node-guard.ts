// Loaded into every Node process of an app, with `--require`. Node ignores the proxy variables, so this does their job:
// it looks up no host but those in NO_PROXY, and names each other one to the proxy, which records it.
import dns from "node:dns";
import { connect, isIP } from "node:net";

const { ROUTECHECK_PROXY_PORT: port, NO_PROXY = "" } = process.env;
const open = NO_PROXY.split(",");

dns.lookup = new Proxy(dns.lookup, {
  apply(lookup, self, args) {
    const [hostname, done] = [args[0], args.at(-1)];
    if (!hostname || isIP(hostname) || open.includes(hostname.toLowerCase())) return Reflect.apply(lookup, self, args);
    const error = new Error(`getaddrinfo ENOTFOUND ${hostname} (refused by routecheck)`);
    connect(Number(port), "127.0.0.1")
      .on("error", () => {})
      .on("close", () => done(Object.assign(error, { code: "ENOTFOUND", syscall: "getaddrinfo", hostname })))
      .end(`CONNECT ${hostname}:443 HTTP/1.1\r\n\r\n`)
      .resume();
    return {};
  },
});
