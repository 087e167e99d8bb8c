"""The command line: CPU time with child processes, wall time, peak memory and output size."""

import os
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HANOI = str(ROOT / "target/release/hanoi")
PROGRAMS = Path(__file__).resolve().parent / "programs"
FILM = "--seconds-per-move 0.5"

# Each job at classroom size, and with at least ten times the work.
JOBS = [
    ("export 5 -o out.html", "export 64 -o out.html"),
    ("export 6 --pegs 5 -o out.html", "export 64 --pegs 5 -o out.html"),
    ("export 4 --rules cyclic -o out.html", "export 64 --rules cyclic -o out.html"),
    ("play 4 -o out.html", "play 64 -o out.html"),
    ("frames 8 -o out", "frames 12 -o out"),
    ("frames 4 --format png -o out", "frames 8 --format png -o out"),
    ("tree 4 -o out.svg", "tree 13 --depth all -o out.svg"),
    ("tree 4 -o out.png", "tree 8 --depth all -o out.png"),
    ("plot 10 -o out.svg", "plot 64 --log --compare -o out.svg"),
    ("plot ../fib_8.py --call fib(n) --up-to 20 -o out.svg", "plot ../fib_8.py --call fib(n) --up-to 30 -o out.svg"),
    ("plot ../calls_1000.rs --call total(0,n+1) --up-to 30 -o out.svg", "plot ../calls_1000.rs --call total(0,n+1) --up-to 1000 -o out.svg"),
    ("graph 4 -o out.svg", "graph 7 -o out.svg"),
    (f"export 5 {FILM} -o out.gif", f"export 9 --moves 1..310 {FILM} -o out.gif"),
    (f"export 5 {FILM} -o out.mp4", f"export 9 --moves 1..310 {FILM} -o out.mp4"),
    (f"export 5 {FILM} -o out.webm", f"export 9 --moves 1..310 {FILM} -o out.webm"),
    ("export 5 -o out.svg", "export 9 -o out.svg"),
    ("export 4 -o out.pdf", "export 8 -o out.pdf"),
    ("export 4 --explain -o out.html", "export --lesson ../long.toml -o out.html"),
    ("export 4 --explain -o out.pdf", "export --lesson ../long.toml -o out.pdf"),
    ("export 4 --explain -o out.gif", "export --lesson ../long.toml -o out.gif"),
    ("worksheet 4 -o out.pdf", "worksheet 4 --copies 30 -o out.pdf"),
    ("worksheet ../fib_8.py -o out.pdf", "worksheet ../calls_10000.py --copies 30 -o out.pdf"),
    ("export 4 --quiz -o out.zip", "export ../calls_10000.py --quiz -o out.zip"),
    ("check 1..6 ../class_200/* -o out", "check 1..6 ../class_2000/* -o out"),
    ("solve 25 --format csv", "solve 29 --format csv"),
    ("check 20 ../million.txt", "check 24 ../many.txt"),
    ("export ../calls_10000.py -o out.html", "export ../calls_100000.py -o out.html"),
    ("export ../calls_1000.rs -o out.html", "export ../calls_10000.rs -o out.html"),
    ("frames ../fib_8.py -o out", "frames ../fib_13.py -o out"),
    ("export ../fib_8.py -o out.gif", "export ../fib_13.py -o out.gif"),
]

PEERS = [
    ("page", "export 5 -o out.html", "matplotlib", "python3 {}/mpl_hanoi.py 5 out.html"),
    ("256 frames", "frames 8 -o out", "matplotlib", "python3 {}/mpl_hanoi.py 8 out 1"),
    ("tree of 8,191 calls", "tree 13 --depth all -o out.svg", "Graphviz", "python3 {}/dot_tree.py 13 out.svg"),
    ("GIF", f"export 5 {FILM} -o out.gif", "matplotlib", "python3 {}/mpl_hanoi.py 5 out.gif"),
    ("MP4", f"export 5 {FILM} -o out.mp4", "manim", "python3 {}/manim_hanoi.py 5 out.mp4"),
    ("2^25 - 1 moves", "solve 25 --format csv", "textbook C", "../textbook 25 /dev/null"),
    ("GIF of a traced fib(8)", "export ../fib_8.py -o out.gif", "recursion-visualiser", "python3 {}/recursion_visualiser_fib.py 8 out.gif"),
    ("its SVG frames", "frames ../fib_8.py -o out", "invocation-tree", "python3 {}/invocation_tree_fib.py 8 out.svg"),
]


def measure(command, home):
    """Medians over about two seconds of runs, each in an empty folder."""
    runs, deadline = [], time.monotonic() + 2
    while not runs or (time.monotonic() < deadline and len(runs) < 31):
        with tempfile.TemporaryDirectory(dir=home) as folder:
            started = time.perf_counter()
            child = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            if os.waitstatus_to_exitcode(status) not in ([0, 1] if "check" in command else [0]):
                sys.exit(f"failed: {command}")
            wall = time.perf_counter() - started
            runs.append((usage.ru_utime + usage.ru_stime, wall, sum(path.stat().st_size for path in Path(folder).rglob("*"))))
    return [statistics.median(column) for column in zip(*runs)]


def peak_mebibytes(command, home):
    """A child of Python starts with Python's own peak, so GNU time stands between."""
    with tempfile.TemporaryDirectory(dir=home) as folder:
        timed = subprocess.run(["time", "-f", "%M", *command], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    return int(timed.stderr.split()[-1]) / 1024


def arguments_of(job, home):
    """A word that ends in /* stands for all that is in that folder."""
    words = [sorted(map(str, Path(home, word[3:-2]).iterdir())) if word.endswith("/*") else [word] for word in job.split()]
    return [word for some in words for word in some]


def hand_in(folder, students):
    """A third are right, a third have a fixed spare, and a third are hard-coded; in two wordings."""
    def moves(n, source, target, spare, has_fixed_spare):
        spare = "B" if has_fixed_spare else spare
        return [*moves(n - 1, source, spare, target, has_fixed_spare), (n, source, target), *moves(n - 1, spare, target, source, has_fixed_spare)] if n else []

    for student in range(students):
        own = Path(folder, f"student {student}")
        own.mkdir(parents=True)
        wording = ["Move disk {0} from {1} to {2}\n", "{1} -> {2}\n"][student % 2]
        for disks in range(1, 7):
            made = moves(3 if student % 3 == 2 else disks, "A", "C", "B", student % 3 == 1)
            Path(own, f"{disks}.txt").write_text("".join(wording.format(*move) for move in made))


def time_explanation(home):
    """The film against its running time. Our own peak is read while it runs, since ffmpeg's is larger."""
    print("\n| `export 4 --explain` | plays s | exports s | times faster | our peak MiB |\n|---|--:|--:|--:|--:|")
    for options in ["-o out.mp4", "-o out.webm", f"-o out.mp4 --voice {ROOT}/target/voice/en_US-ljspeech-medium.onnx"]:
        arguments, started, peak = options.split(), time.perf_counter(), 0
        path = f"{os.environ['PATH']}:{ROOT}/target/python/bin"
        child = subprocess.Popen([HANOI, "export", "4", "--explain", *arguments], cwd=home, env={**os.environ, "PATH": path}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while child.poll() is None:
            peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{child.pid}/status").read_text()))])
            time.sleep(0.05)
        wall = time.perf_counter() - started
        plays = float(subprocess.check_output(["ffprobe", "-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", arguments[1]], cwd=home))
        print(f"| `{' '.join(arguments[:3])}` | {plays:.0f} | {wall:.1f} | {plays / wall:.0f} | {peak / 1024:.0f} |", flush=True)


with tempfile.TemporaryDirectory() as scratch:
    shutil.copytree(PROGRAMS, scratch, dirs_exist_ok=True)
    for disks, name in [("20", "million.txt"), ("24", "many.txt")]:
        with open(Path(scratch, name), "wb") as moves:
            subprocess.run([HANOI, "solve", disks], stdout=moves, check=True)

    for students in [200, 2000]:
        hand_in(Path(scratch, f"class_{students}"), students)

    long = Path(scratch, "long.toml")
    subprocess.run([HANOI, "lesson", "--explain", "-o", long], stdout=subprocess.DEVNULL, check=True)
    scenes = long.read_text().partition("\n[[scenes]]")[2].partition("\n[words]")[0]
    long.write_text(f"\n[[scenes]]{scenes}" * 10)

    print("\n| `hanoi …` | CPU ms | wall ms | peak MiB | kB written |\n|---|--:|--:|--:|--:|")
    for job in [job for pair in JOBS for job in pair]:
        cpu, wall, size = measure([HANOI, *arguments_of(job, scratch)], scratch)
        peak = peak_mebibytes([HANOI, *arguments_of(job, scratch)], scratch)
        print(f"| `{job}` | {cpu * 1000:,.0f} | {wall * 1000:,.0f} | {peak:.0f} | {size / 1000:,.0f} |", flush=True)

    time_explanation(scratch)

    for peers in sys.argv[1:]:
        subprocess.run(["cc", "-O2", f"{peers}/moves_textbook.c", "-o", f"{scratch}/textbook"], check=True)
        print("\n| job | our CPU s | peer | its CPU s | ratio |\n|---|--:|---|--:|--:|")
        for name, job, peer, theirs in PEERS:
            ours, other = (measure(command, scratch)[0] for command in [[HANOI, *job.split()], shlex.split(theirs.format(shlex.quote(peers)))])
            print(f"| {name} | {ours:.3f} | {peer} | {other:.2f} | {other / ours:,.1f} |", flush=True)
