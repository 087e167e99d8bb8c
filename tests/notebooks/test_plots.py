"""Plots of a student's function on the real kernel, whose library has no features."""

import tempfile
import unittest
from pathlib import Path

from kernel import kernel

FUNCTIONS = """use hanoi_lab::*;
#[traced]
fn fib(n: u64) -> u64 {
    if n < 2 { n } else { fib(n - 1) + fib(n - 2) }
}
#[traced]
fn hanoi(n: u32, source: Peg, target: Peg, spare: Peg) {
    println!("{n} disks");
    if n == 0 { return; }
    hanoi(n - 1, source, spare, target);
    move_disk(n, source, target);
    hanoi(n - 1, spare, target, source);
}"""


class Plots(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.cell = staticmethod(cls.enterClassContext(kernel(cls.folder)))
        cls.cell(FUNCTIONS)

    def test_fib_30_is_exact(self):
        self.assertIn("2,692,537 calls", self.cell('Plot::calls_of("fib", 0..=30, fib)?.against("2^n")?')["text"])
        self.assertEqual(self.cell("count_calls(|| fib(30))")["text"], "2692537")

    def test_counting_prints_nothing(self):
        outputs = self.cell('Plot::moves_of("hanoi", 0..=20, |n| hanoi(n, A, C, B))?')
        self.assertIn("1,048,575 moves", outputs["text"])
        self.assertEqual(outputs["stdout"], "")
        self.assertIn("Move disk 1", self.cell("hanoi(1, A, C, B);", prints="Move disk 1")["stdout"])

    def test_a_plot_can_be_shown_again_and_as_a_table(self):
        for source in ["let p = plot(5)?; p.log()", "p.ratios()", "p"]:
            self.assertIn("<img", self.cell(source)["html"], source)
        self.assertIn("<td>5</td><td>31</td>", self.cell("p.table()")["html"])

    def test_pictures_are_saved_as_png_and_pdf(self):
        outputs = self.cell('plot(5)?.save("p.png")?; plot(5)?.save("p.pdf")?; solve(3)?.tree().save("tree.png")?;')
        self.assertEqual(outputs["stderr"], "")
        for name, start in [("p.png", b"\x89PNG"), ("p.pdf", b"%PDF"), ("tree.png", b"\x89PNG")]:
            self.assertTrue((self.folder / name).read_bytes().startswith(start), name)

    def test_without_the_lab_a_png_is_refused_with_the_way_out(self):
        outputs = self.cell("""{
            let program = std::env::var("HANOI_LAB_PROGRAM")?;
            unsafe { std::env::remove_var("HANOI_LAB_PROGRAM") };
            _ = plot(5)?.save("none.png");
            unsafe { std::env::set_var("HANOI_LAB_PROGRAM", program) };
        }""", prints="hanoi lab")
        self.assertIn("opened with `hanoi lab`", outputs["stderr"])
        self.assertFalse((self.folder / "none.png").exists())
