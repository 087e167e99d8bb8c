"""Notebooks: from launch to the first output, beside a bare kernel, and each later cell of the course."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from kernel import HOME, ROOT, kernel


def launch(folder, name, cell):
    times = []
    for _ in range(5):
        started = time.perf_counter()
        with kernel(folder, name) as run:
            assert run(cell)["text"]
            times.append(time.perf_counter() - started)
    return statistics.median(times)


def later_cells(folder):
    for path in sorted((ROOT / "notebooks").glob("*.ipynb")):
        with kernel(folder) as run:
            for cell in json.loads(path.read_text())["cells"]:
                if cell["cell_type"] == "code":
                    started = time.perf_counter()
                    run("".join(cell["source"]))
                    yield time.perf_counter() - started


with tempfile.TemporaryDirectory() as scratch:
    libraries = subprocess.check_output(["rustc", "--print", "target-libdir"], text=True).strip()
    program = str(next(HOME.glob("evcxr-*/bin/evcxr_jupyter"), "evcxr_jupyter"))
    bare = {"argv": [program, "--control_file", "{connection_file}"], "env": {"LD_LIBRARY_PATH": libraries, "JUPYTER_PATH": scratch}}
    Path(scratch, "kernels/bare").mkdir(parents=True)
    Path(scratch, "kernels/bare/kernel.json").write_text(json.dumps(bare))
    os.environ["JUPYTER_PATH"] += os.pathsep + scratch

    rows = [
        ("bare kernel, launch to `1 + 1`", launch(scratch, "bare", "1 + 1")),
        ("bare kernel, launch to a first variable", launch(scratch, "bare", "let list = vec![1]; list")),
        ("lab, launch to a first variable and its picture", launch(scratch, "rust", "use hanoi_lab::*; let run = solve(3)?; run.tree()")),
    ]
    cells = list(later_cells(scratch))
    rows += [(f"median of the course's {len(cells)} cells", statistics.median(cells)), ("slowest of them", max(cells))]
    print("\n| notebook | s |\n|---|--:|")
    for name, seconds in rows:
        print(f"| {name} | {seconds:.2f} |")
