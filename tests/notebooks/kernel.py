"""Runs cells on the real kernel, as `hanoi lab` set it up."""

import os
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty

from jupyter_client.manager import start_new_kernel

ROOT = Path(__file__).resolve().parents[2]
HOME = Path(os.environ["HANOI_LAB_HOME"])
os.environ["JUPYTER_PATH"] = str(HOME / "jupyter")


@contextmanager
def kernel(folder, name="rust"):
    """Gives a function that runs a cell, and returns its outputs by kind."""
    manager, client = start_new_kernel(startup_timeout=600, kernel_name=name, cwd=str(folder))

    def run(source, prints=""):
        outputs = {"html": "", "text": "", "stdout": "", "stderr": "", "error": ""}

        def take(message):
            content = message["content"]
            if message["msg_type"] == "stream":
                outputs[content["name"]] += content["text"]
            elif message["msg_type"] == "error":
                outputs["error"] += "\n".join([content["evalue"], *content["traceback"]])
            elif "data" in content:
                outputs["html"] += content["data"].get("text/html", "")
                outputs["text"] += content["data"].get("text/plain", "").strip()

        client.execute_interactive(source, output_hook=take, timeout=600)
        # The kernel passes printed lines on from another thread, so they may come after the cell ends.
        with suppress(Empty):
            while prints not in outputs["stdout"] + outputs["stderr"]:
                take(client.get_iopub_msg(timeout=10))
        return outputs

    try:
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
