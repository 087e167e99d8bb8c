"""Runs one cell on the real kernel, which compiles the library and proves that notebooks work."""

import sys

from jupyter_client.manager import start_new_kernel

# Inferring the vector's type needs rust-src, so this also finds out if that is missing.
CELL = """
#[traced]
fn count(disks: &[u8]) -> usize { disks.len() }
let disks = vec![1, 2];
hanoi_lab::solve(count(&disks))?.move_count()
"""

manager, client = start_new_kernel(startup_timeout=1800, kernel_name="rust")
try:
    reply = client.execute_interactive(CELL, output_hook=lambda _: None)["content"]
finally:
    client.stop_channels()
    manager.shutdown_kernel(now=True)
if reply["status"] != "ok":
    sys.exit("The kernel could not run a cell. Is Rust's rust-src component installed?")
