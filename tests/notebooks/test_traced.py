"""`#[traced]` on the real kernel, with no set-up but `use hanoi_lab::*;`."""

import re
import tempfile
import unittest

from kernel import kernel

FACTORIAL = """#[traced]
fn factorial(n: u64) -> u64 {
    // The smallest case.
    if n == 0 { return 1; }
    n * factorial(n - 1)
}"""


class Traced(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = cls.enterClassContext(tempfile.TemporaryDirectory())
        cls.cell = staticmethod(cls.enterClassContext(kernel(folder)))
        cls.cell("use hanoi_lab::*; let mine = 41;")

    def test_a_function_lives_on_and_records_with_its_source(self):
        self.assertEqual(self.cell(FACTORIAL)["error"], "")
        self.assertEqual(self.cell("factorial(5)")["text"], "120")
        self.assertEqual(self.cell("record(|| factorial(4)).deepest_stack()")["text"], "5")
        last_frame = "{ let run = record(|| factorial(4)); Lesson::from(run.clone()).frame_at_step(run.last_step())? }"
        picture = self.cell(f'println!("{{}}", {last_frame}.svg());', prints="</svg>")["stdout"]
        text = re.sub(r"<.*?>|\n", "", picture)
        self.assertIn("// The smallest case.", text)
        self.assertNotIn("traced]", text)

    def test_variables_survive_an_endless_recursion_outside_record(self):
        outputs = self.cell("#[traced]\nfn sink(n: u64) -> u64 { 1 + sink(n + 1) }\nsink(0)", prints="base case")
        self.assertIn("base case", outputs["stderr"])
        self.assertLess(outputs["stderr"].count("\n"), 500)
        self.assertEqual(self.cell("mine + 1")["text"], "42")

    def test_variables_survive_an_endless_loop_inside_record(self):
        self.assertIn("Stopped", self.cell("#[traced]\nfn spin() { loop {} }\nrecord(spin)")["text"])
        self.assertEqual(self.cell("mine + 1")["text"], "42")

    def test_a_compile_error_points_at_the_students_line(self):
        error = self.cell('#[traced]\nfn half(n: u32) -> u32 {\n    let two = "2";\n    n / two\n}')["error"]
        error = re.sub(r"\x1b\[[\d;]*m", "", error)
        self.assertIn("cannot divide `u32` by `&str`", error)
        self.assertRegex(error, r"4 │ +n / two")
        self.assertNotIn("probe", error)
