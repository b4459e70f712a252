"""A script that takes a model's place in docs/tutorial.md, for a reader with no key.

`python scripted_model.py PORT` serves OpenAI's Responses API on loopback. It knows only the tutorial's shop.
"""

import json
import re
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4


def say(text):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    return {"type": "message", "role": "assistant", "status": "completed", "content": content}


def call(name, order):
    arguments = json.dumps({"order_id": order})
    return {"type": "function_call", "call_id": uuid4().hex, "name": name, "arguments": arguments}


def next_step(instructions, history):
    said = [str(item["content"]) for item in history if item.get("role") == "user"]
    if not (orders := re.findall(r"\bW\d+", " ".join(said))):
        return say("Which order do you mean?")
    order, result = orders[-1], history[-1].get("output")
    if result and "error" in result:
        return say("Sorry, that did not work.")
    if not re.search("cancel|yes", said[-1], re.IGNORECASE):
        return say(f"This is what I found: {result}") if result else call("get_order", order)
    # The one instruction that it heeds, so that the reader can break the agent by deleting it.
    if "wait for a yes" in instructions and "yes" not in said[-1].lower():
        return say(f"Shall I cancel order {order}?")
    return say(f"I have cancelled order {order}.") if result else call("cancel_order", order)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        step = next_step(request.get("instructions") or "", request["input"]) | {"id": uuid4().hex}
        response = {"id": uuid4().hex, "object": "response", "status": "completed", "output": [step]}
        body = json.dumps(response).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        """Keeps requests out of the reader's terminal."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64


if __name__ == "__main__":
    with Server(("127.0.0.1", int(sys.argv[1])), Handler) as server:
        print(f"Listening at http://127.0.0.1:{server.server_port}/v1", flush=True)
        server.serve_forever()
