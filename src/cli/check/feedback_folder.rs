//! The folder with a page for each student, and the teacher's index.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use super::class::write_gradebook;
use crate::cli::terminal::{show, tell};
use crate::error::require;
use crate::export::files::{Draft, drafts, refuse_dangling_link};
use crate::export::seal;
use crate::numbers::counted;
use crate::shorten::shortened;
use crate::web::class_index::{Student, teachers_pages};
use crate::{Error, Format, Look, Marks, Page, Result};

const LONGEST_NAME_IN_A_FILE_NAME: usize = 60;

/// Refuses at once what cannot be a folder.
pub fn check_name(folder: &Path) -> Result<()> {
    refuse_dangling_link(folder)?;
    let is_like_a_file = folder.is_file() || (Format::of(folder).is_some() && !folder.is_dir());
    require!(
        !is_like_a_file,
        "cannot write {}: end its name with .html for one list's review, or name a folder for a page each",
        folder.display()
    );
    Ok(())
}

/// Pages of an earlier run are replaced, unless someone has changed them. All other files stay.
pub fn write(folder: &Path, students: Vec<(String, Marks)>, look: &Look, open: bool) -> Result<()> {
    let mut gradebook = Vec::new();
    write_gradebook(&students, &mut gradebook)?;
    let students = with_file_names(students);
    let teachers = teachers_pages(&students, &gradebook, look)?;
    let names: Vec<&String> = students
        .iter()
        .map(|student| &student.file_name)
        .chain(teachers.iter().map(|(name, _)| name))
        .collect();
    names.iter().try_for_each(|name| refuse_users_work(&folder.join(name)))?;

    fs::create_dir_all(folder).map_err(Error::file("make the folder", folder))?;
    let draft = Draft::inside(folder, folder)?;
    let save = |name: &str, page: &Page| {
        let path = draft.path().join(name);
        fs::write(&path, seal::add(&path, "feedback", page.html().as_bytes()))
            .map_err(Error::file("write in", folder))
    };
    let save_students = |some: &[Student]| {
        some.iter().try_for_each(|own| save(&own.file_name, &own.marks.feedback(&own.name, look)?))
    };
    let (first_half, second_half) = students.split_at(students.len() / 2);
    std::thread::scope(|scope| {
        let helper = scope.spawn(|| save_students(second_half));
        save_students(first_half).and(helper.join().expect("making pages does not panic"))
    })?;
    teachers.iter().try_for_each(|(name, page)| save(name, page))?;

    let moving = drafts();
    for name in names {
        fs::rename(draft.path().join(name), folder.join(name)).map_err(Error::file("write in", folder))?;
    }
    drop(moving);
    let index = folder.join("index.html");
    tell(&format!(
        "Wrote {} for students, and your index: {}",
        counted(students.len() as u128, "page"),
        index.display()
    ));
    if open { show(&index) } else { Ok(()) }
}

/// They are plain ASCII, so that no two are the same file on any system, and none is one of the teacher's.
fn with_file_names(students: Vec<(String, Marks)>) -> Vec<Student> {
    let mut taken = HashSet::new();
    let student = |(name, marks): (String, Marks)| {
        let stem =
            format!("for-{}", slug::slugify(shortened(&slug::slugify(&name), LONGEST_NAME_IN_A_FILE_NAME)));
        let mut choices = (1..)
            .map(|number| if number == 1 { format!("{stem}.html") } else { format!("{stem}-{number}.html") });
        let file_name = choices.find(|own| taken.insert(own.clone())).expect("the numbers have no end");
        Student { name, file_name, marks }
    };
    students.into_iter().map(student).collect()
}

fn refuse_users_work(path: &Path) -> Result<()> {
    if path.symlink_metadata().is_err() {
        return Ok(());
    }
    let is_ours =
        fs::read(path).is_ok_and(|contents| seal::find(path, &contents).is_some_and(|seal| seal.is_intact));
    require!(
        is_ours,
        "{} is not as hanoi wrote it, and may hold your work; move it, or choose another folder",
        path.display()
    );
    Ok(())
}
