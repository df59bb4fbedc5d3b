"""An OpenAI-compatible server on the loopback, which replies as a test tells it to."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Mock(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.reply, self.finish, self.status, self.body = "", "stop", 200, None
        self.requests = []  # the headers and body of each
        self.asked, self.may_reply = threading.Event(), threading.Event()
        self.may_reply.set()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mock = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        mock.requests.append((self.headers, request))
        mock.asked.set()
        mock.may_reply.wait(120)
        reply = mock.reply(request["messages"][-1]["content"]) if callable(mock.reply) else mock.reply
        choice = {
            "index": 0,
            "finish_reason": mock.finish,
            "message": {"role": "assistant", "content": reply},
        }
        body = (json.dumps({"choices": [choice]}) if mock.body is None else mock.body).encode()
        with suppress(ConnectionError):
            self.send_response(mock.status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Location", f"{mock.url}/elsewhere")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextmanager
def mock_server():
    with Mock() as mock:
        threading.Thread(target=mock.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield mock
        finally:
            mock.may_reply.set()
            mock.shutdown()
