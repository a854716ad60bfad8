// WebKit's driver tells nothing of script errors, so a proxy puts a listener ahead of each page's own scripts.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";

const SCRIPT = "/watch-for-faults.js";

/** Runs in the page. What it notes outlasts a move to another page. */
function watch() {
  sessionStorage.faults ??= "";
  const note = (fault) => {
    sessionStorage.faults += `${location.pathname}: ${fault}\n`;
  };
  const onError = ({ message, target }) => note(message ?? `${target.src ?? target.href} did not load`);
  addEventListener("error", onError, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
}

/** Gives the `url` at which the server's pages keep their faults in `sessionStorage.faults`. */
export async function watched(serverUrl) {
  const { hostname, port } = new URL(serverUrl);
  const proxy = createServer((asked, reply) => {
    const { url: path, method, headers } = asked;
    if (path === SCRIPT) return reply.setHeader("content-type", "text/javascript").end(`(${watch})();`);
    delete headers["accept-encoding"];
    const passed = request({ hostname, port, path, method, headers }, async (answer) => {
      const isPage = answer.headers["content-type"]?.startsWith("text/html");
      if (isPage) delete answer.headers["content-length"];
      reply.writeHead(answer.statusCode, answer.headers);
      if (!isPage) return answer.pipe(reply);
      const page = await text(answer).catch(() => "");
      reply.end(page.replace("<head>", `<head><script src="${SCRIPT}"></script>`));
    });
    passed.on("error", () => reply.destroy());
    reply.on("close", () => passed.destroy());
    asked.pipe(passed);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    close: () => proxy.close().closeAllConnections(),
  };
}
