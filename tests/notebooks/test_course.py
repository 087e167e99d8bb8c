"""Every notebook runs on the real kernel. A panic or a `?` is no failure to Jupyter, so outputs are read."""

import itertools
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


def is_exercise(cell):
    return "exercise" in cell.metadata.get("tags", [])


def is_folded(text):
    return text.startswith("<details>")


def solved_cells(cells):
    """From the first exercise on: the code in each folded answer, and the other cells with that in place."""
    for cell in itertools.dropwhile(lambda cell: not is_exercise(cell), cells):
        if cell.cell_type == "markdown":
            yield from re.findall(r"```rust\n(.*?)\n```", cell.source, re.DOTALL)
        elif not is_exercise(cell):
            yield cell.source


class Course(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_cell(self, run, source):
        has_prints = "println!" in source and "exercise::" not in source
        outputs = run(source, prints="\n" if has_prints else "")
        self.assertEqual((outputs["error"], outputs["stderr"]), ("", ""), source)
        self.assertFalse(outputs["text"].startswith("Error"), source + outputs["text"])
        if has_prints:
            self.assertTrue(outputs["stdout"], source)
        elif "exercise::" not in source and not source.endswith("}"):
            self.assertIn("<img", outputs["html"], source)
        return outputs["text"]

    def test_each_notebook_runs_untouched_and_with_its_answers(self):
        self.assertEqual(len(NOTEBOOKS), 12)
        for path in NOTEBOOKS:
            notebook = nbformat.read(path, as_version=4)
            nbformat.validate(notebook)
            with self.subTest(path.name), kernel(self.folder) as run:
                self.assertTrue(any(is_exercise(cell) for cell in notebook.cells))
                for cell in notebook.cells:
                    if cell.cell_type == "code":
                        self.assertEqual(cell.outputs, [])
                        said = self.run_cell(run, cell.source)
                        self.assertRegex(said, "^Not yet. .{20}" if is_exercise(cell) else "^(?!Not yet)")
                for source in solved_cells(notebook.cells):
                    said = self.run_cell(run, source)
                    if "exercise::" in source and ".lines()" not in source and "use hanoi_lab::exercise" not in source:
                        self.assertRegex(said, "^✓ Correct", source)

    def test_every_question_has_a_folded_answer_and_every_notebook_an_ending(self):
        for path in NOTEBOOKS:
            cells = nbformat.read(path, as_version=4).cells
            texts = [cell.source for cell in cells if cell.cell_type == "markdown"]
            for text, after in itertools.pairwise([*texts, ""]):
                if not is_folded(text) and "?" in re.sub("`.*?`", "", text):
                    self.assertTrue(is_folded(after), f"{path.name}: {text}")
            for cell, after in itertools.pairwise(cells):
                self.assertTrue(not is_exercise(cell) or "```rust" in after.source, cell.source)
            # Markdown would take "1. 14. …" for a list inside a list.
            self.assertNotRegex("\n".join(texts), r"(?m)^\d\. \d+\. ")
            for heading in ["## Recap", "## Harder problems"]:
                self.assertIn(heading, "".join(texts), path.name)
            for link in re.findall(r"\]\((.*?)\)", "".join(texts)):
                self.assertTrue((path.parent / link).exists(), link)

    def test_a_panic_is_one_short_message(self):
        with kernel(self.folder) as run:
            message = run("2_u32.pow(std::hint::black_box(64))", prints="overflow")["stderr"]
        self.assertIn("overflow", message)
        self.assertLess(len(message.splitlines()), 6, message)

    def test_the_first_edition_stays_as_it_is_and_the_course_goes_beside_it(self):
        old = self.folder / "4-write-your-own.ipynb"
        old.write_text("my answers")
        for _ in range(2):
            subprocess.run([ROOT / "target/debug/hanoi", "lab", self.folder, "--no-launch"], check=True, capture_output=True)
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), [old.name, "second-edition"])
        self.assertEqual(old.read_text(), "my answers")
        self.assertEqual(len(list((self.folder / "second-edition").iterdir())), len(NOTEBOOKS))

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
