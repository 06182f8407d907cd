#!/usr/bin/env python3
"""lsp_latency.py [DOGEAR]: how long `dogear lsp` takes to answer just after a keystroke, as a Markdown table."""
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from inputs import rooms, write
from rows import figure

ROOT = Path(__file__).resolve().parents[3]
KEYSTROKES = 20
REQUESTS = ("completion", "signatureHelp", "hover", "definition", "references", "documentSymbol", "rename")


class Client:
    """Has one script open, with a handler of its own at the top."""

    def __init__(self, dogear: str, script: Path, room: str) -> None:
        self.server = subprocess.Popen([dogear, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.uri, self.version, self.last_id = script.as_uri(), 0, 0
        self.text = f"func probe():\n    goto(rooms.{room})\n" + script.read_text()
        can_move_files = {"workspace": {"workspaceEdit": {"resourceOperations": ["rename"]}}}
        self.request("initialize", {"capabilities": can_move_files})
        self.send({"method": "textDocument/didOpen", "params": {"textDocument": {"uri": self.uri, "text": self.text}}})

    def send(self, message: dict[str, Any]) -> None:
        assert self.server.stdin
        body = json.dumps(message | {"jsonrpc": "2.0"}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n" % len(body) + body)
        self.server.stdin.flush()

    def receive(self, is_wanted: Callable[[Any], bool]) -> Any:
        assert self.server.stdout
        while True:
            length = int(self.server.stdout.readline().split()[1])
            self.server.stdout.readline()
            message = json.loads(self.server.stdout.read(length))
            if is_wanted(message):
                return message

    def request(self, method: str, params: dict[str, Any]) -> None:
        self.last_id += 1
        self.send({"id": self.last_id, "method": method, "params": params})
        reply = self.receive(lambda message: bool(message.get("id") == self.last_id))
        if not reply.get("result"):
            sys.exit(f"{method} gave no answer: {reply}")

    def time_after_typing(self, what: str) -> float:
        self.version += 1
        mistake = "func mistake():\n    goto(nowhere)\n" if what == "an error" else ""
        began = time.perf_counter()
        self.send({"method": "textDocument/didChange",
                   "params": {"textDocument": {"uri": self.uri, "version": self.version},
                              "contentChanges": [{"text": f"{self.text}\n{mistake}# {self.version}\n"}]}})
        if what in REQUESTS:
            self.request(f"textDocument/{what}",
                         {"textDocument": {"uri": self.uri}, "position": {"line": 1, "character": 16},
                          "context": {"includeDeclaration": True}, "newName": "elsewhere"})
        else:
            self.receive(lambda message: bool(message.get("params", {}).get("version") == self.version))
        took = time.perf_counter() - began
        time.sleep(0.1)
        return 1000 * took


def measure(dogear: str, script: Path, room: str) -> dict[str, str]:
    client = Client(dogear, script, room)
    with client.server:
        times = {what: [client.time_after_typing(what) for _ in range(KEYSTROKES)]
                 for what in (*REQUESTS, "an error", "all findings")}
    return {what: f"{figure(statistics.median(each))} ({figure(max(each))})" for what, each in times.items()}


def main() -> None:
    dogear = sys.argv[1] if len(sys.argv) > 1 else str(ROOT / "build/dogear")
    with tempfile.TemporaryDirectory() as scratch:
        write(rooms(200), Path(scratch))
        sample = measure(dogear, ROOT / "game/rooms/quay.script", "square")
        large = measure(dogear, Path(scratch, "game/rooms/room_100.script"), "room_7")
    print("| Answer | The sample, ms | 200 rooms, ms |\n|---|---|---|")
    for what in sample:
        print(f"| {what} | {sample[what]} | {large[what]} |")


if __name__ == "__main__":
    main()
