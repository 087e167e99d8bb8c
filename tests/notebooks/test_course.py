"""Every notebook runs on the real kernel. A panic or a `?` is no failure to Jupyter, so outputs are read."""

import json
import os
import re
import subprocess
import tempfile
import unittest
import unittest.mock
from pathlib import Path

import nbformat
from kernel import HOME, ROOT, kernel

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))


class Course(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_cell(self, run, source):
        outputs = run(source)
        self.assertEqual((outputs["error"], outputs["stderr"]), ("", ""), source)
        self.assertFalse(outputs["text"].startswith("Error"), source + outputs["text"])
        if "println!" in source:
            self.assertTrue(outputs["stdout"], source)
        elif "exercise::" not in source and not source.endswith("}"):
            self.assertIn("<img", outputs["html"], source)
        return outputs["text"]

    def test_each_notebook_runs_untouched_and_with_its_solutions(self):
        self.assertGreaterEqual(len(NOTEBOOKS), 9)
        for path in NOTEBOOKS:
            notebook = nbformat.read(path, as_version=4)
            nbformat.validate(notebook)
            code = [(cell, after) for cell, after in zip(notebook.cells, notebook.cells[1:]) if cell.cell_type == "code"]
            with self.subTest(path.name), kernel(self.folder) as run:
                self.assertTrue(any("exercise" in cell.metadata.get("tags", []) for cell, _ in code))
                for is_solved in (False, True):
                    for cell, after in code:
                        self.assertEqual(cell.outputs, [])
                        if "exercise" not in cell.metadata.get("tags", []):
                            self.assertNotIn("Not yet", self.run_cell(run, cell.source))
                        elif is_solved:
                            solution = re.search(r"<details>.*```rust\n(.*?)\n```", after.source, re.DOTALL)[1]
                            self.assertRegex(self.run_cell(run, solution), "^✓ Correct")
                        else:
                            self.assertRegex(self.run_cell(run, cell.source), "^Not yet. .{20}")

    def test_a_runaway_spares_the_kernel_and_two_kernels_keep_apart(self):
        with kernel(self.folder) as run, kernel(self.folder) as other:
            run("use hanoi_lab::*; let mine = 41;")
            other("let mine = 7;")
            for body in ["f(n)", "f(n - 1)"]:
                text = self.run_cell(run, f"fn f(n: u32) -> u32 {{ trace!(f(n)); 1 + {body} }}\nrecord(|| f(3))")
                self.assertIn("Stopped", text)
            self.assertEqual([run("mine + 1")["text"], other("mine + 1")["text"]], ["42", "8"])

    def test_the_lab_keeps_a_students_work_and_a_users_own_kernel(self):
        own = self.folder / "data/jupyter/kernels/rust/kernel.json"
        own.parent.mkdir(parents=True)
        own.write_text("mine")
        changed = self.folder / "course" / NOTEBOOKS[0].name
        changed.parent.mkdir()
        changed.write_text("my answers")
        data = {"XDG_DATA_HOME": str(self.folder / "data")}
        lab = [ROOT / "target/debug/hanoi", "lab", changed.parent, "--no-launch"]
        said = subprocess.run(lab, env=os.environ | data, check=True, capture_output=True, text=True).stderr
        self.assertNotIn("Setting up", said)
        self.enterContext(unittest.mock.patch.dict(os.environ, data))
        with kernel(changed.parent) as run:
            self.assertEqual(run("hanoi_lab::solve(3)?.move_count()")["text"], "7")
        self.assertEqual([own.read_text(), changed.read_text()], ["mine", "my answers"])
        self.assertEqual(sorted(path.name for path in changed.parent.iterdir()), [path.name for path in NOTEBOOKS])

    def test_the_notebooks_open_from_a_checkout_with_a_plain_kernel(self):
        program = next(HOME.glob("evcxr-*/bin/evcxr_jupyter"), "evcxr_jupyter")
        libraries = subprocess.check_output(["rustc", "--print", "target-libdir"], text=True).strip()
        description = {"argv": [str(program), "--control_file", "{connection_file}"], "env": {"LD_LIBRARY_PATH": libraries}}
        (self.folder / "kernels/plain").mkdir(parents=True)
        (self.folder / "kernels/plain/kernel.json").write_text(json.dumps(description))
        self.enterContext(unittest.mock.patch.dict(os.environ, {"JUPYTER_PATH": str(self.folder)}))
        with kernel(ROOT / "notebooks", "plain") as run:
            self.assertIn("<img", run("use hanoi_lab::*;\nsolve(2)?.tree()")["html"])
