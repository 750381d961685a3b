"""python3 single-threaded.py HTTP/1.1: echoes each step's query as its agent, one connection at a time."""

import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer


class Handler(BaseHTTPRequestHandler):
    protocol_version = sys.argv[1]
    wbufsize = -1

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        decisions = [{"agent": step["query"]} for step in request["scenario"]["steps"]]
        body = json.dumps({"id": request["id"], "decisions": decisions}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


server = HTTPServer(("127.0.0.1", 0), Handler)
print(server.server_port, flush=True)
server.serve_forever()
