//! The rest of `hanoi lab` is tested with the real kernel, in tests/notebooks.

use crate::support::{command, names_in, refused};

#[test]
fn a_missing_python_is_named_before_anything_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let mut lab = command(folder.path(), &["lab", "--no-launch"]);
    refused(
        lab.env("PATH", "").env("HANOI_LAB_HOME", "home").output().unwrap(),
        "sudo apt install python3 python3-venv",
    );
    assert!(names_in(folder.path()).is_empty());
}

#[test]
fn a_home_that_the_kernel_cannot_use_is_refused_at_once() {
    let folder = tempfile::tempdir().unwrap();
    refused(
        command(folder.path(), &["lab"]).env("HANOI_LAB_HOME", "my lab").output().unwrap(),
        "a path with a space",
    );
    assert!(names_in(folder.path()).is_empty());
}
