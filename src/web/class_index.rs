//! The teacher's page about a class: its commonest mistakes, and who needs help.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::feedback::{STYLE, kind, sign};
use super::page::{escaped, text_page};
use super::{OpensAt, Page};
use crate::Result;
use crate::check::{Marks, Mistake, Report};
use crate::run::Part;
use crate::view::Look;
use crate::words::Phrase;

pub struct Student {
    pub name: String,
    /// That of their page. It needs no escaping in an address.
    pub file_name: String,
    pub marks: Marks,
}

/// Students whose programs have the same causes.
struct Group<'a> {
    causes: &'a [Mistake],
    members: Vec<&'a Marks>,
}

impl Group<'_> {
    fn file_name(&self) -> String {
        format!(
            "example-{}.html",
            self.causes.iter().map(|cause| cause.name()).collect::<Vec<_>>().join("-or-")
        )
    }

    /// One member's failure: as moves to play or, if none of them printed any, in words.
    fn example(&self, look: &Look) -> Result<Page> {
        let title = look.words.get("class.example-title");
        // A crash's message could hold a student's name.
        let lesson = self.members.iter().find_map(|marks| marks.without_crashes().lesson(title, look));
        if let Some((_, lesson)) = lesson {
            return lesson.player(Part::default(), OpensAt::Start);
        }
        let marks = self.members[0];
        let text = marks.say(Phrase::sentences([Some(marks.overview()), marks.advice()]));
        Ok(text_page(title, look, &format!("<h2>{}</h2>", escaped(&text)), STYLE))
    }
}

/// The index and a page for each example, by the names of their files.
pub fn teachers_pages(students: &[Student], gradebook: &[u8], look: &Look) -> Result<Vec<(String, Page)>> {
    let groups = groups(students);
    let title = look.title.as_deref().unwrap_or(look.words.get("class.title"));
    let mut pages = vec![(
        "index.html".into(),
        text_page(title, look, &index(students, &groups, gradebook, look), STYLE),
    )];
    for group in &groups {
        pages.push((group.file_name(), group.example(look)?));
    }
    Ok(pages)
}

/// The commonest first.
fn groups(students: &[Student]) -> Vec<Group<'_>> {
    let mut by_causes: BTreeMap<&[Mistake], Vec<&Marks>> = BTreeMap::new();
    for Student { marks, .. } in students.iter().filter(|student| !student.marks.causes().is_empty()) {
        by_causes.entry(marks.causes()).or_default().push(marks);
    }
    let mut groups: Vec<Group> =
        by_causes.into_iter().map(|(causes, members)| Group { causes, members }).collect();
    groups.sort_by_key(|group| Reverse(group.members.len()));
    groups
}

fn index(students: &[Student], groups: &[Group], gradebook: &[u8], look: &Look) -> String {
    let say = |key: &str| escaped(look.words.get(key));
    let (passed, mut failed): (Vec<&Student>, Vec<&Student>) =
        students.iter().partition(|student| student.marks.verdict().is_success());
    failed.sort_by_key(|student| student.marks.passed());
    let [count, passes, failures] =
        [students.len(), passed.len(), failed.len()].map(|count| count.to_string());
    let overview =
        look.words.say("class.overview", &[("count", &count), ("passed", &passes), ("failed", &failures)]);
    let mistakes = match groups {
        [] => format!("<p>{}</p>", say("class.no-mistakes")),
        _ => format!("<ol>{}</ol>", groups.iter().map(|group| mistake(group, look)).collect::<String>()),
    };
    [
        format!("<p>{} {}</p>", escaped(&overview), say("class.private")),
        format!(
            r#"<p><a download="marks.csv" href="data:text/csv;base64,{}">{}</a></p>"#,
            BASE64_STANDARD.encode(gradebook),
            say("class.gradebook")
        ),
        format!("<h2>{}</h2>{mistakes}", say("class.mistakes")),
        format!("<h2>{}</h2>{}", say("class.need-help"), table(&failed, look)),
        format!("<h2>{}</h2>{}", say("class.passed"), table(&passed, look)),
    ]
    .join("\n")
}

fn mistake(group: &Group, look: &Look) -> String {
    let cause = escaped(&look.worded(&Mistake::any_of(group.causes).unwrap_or_default()));
    let count =
        escaped(&look.words.say("class.students-with-it", &[("count", &group.members.len().to_string())]));
    let (address, example) = (group.file_name(), escaped(look.words.get("class.example")));
    format!(r#"<li><b>{cause}</b><br>{count}. <a href="{address}">{example}</a></li>"#)
}

fn table(students: &[&Student], look: &Look) -> String {
    let say = |key: &str| escaped(look.words.get(key));
    let Some(first) = students.first() else { return format!("<p>{}</p>", say("class.nobody")) };
    let sizes: String = first.marks.reports().map(|(disks, _)| format!("<th>{disks}</th>")).collect();
    let rows: String = students.iter().map(|student| row(student)).collect();
    format!(
        r#"<table><tr><th>{}</th>{sizes}<th>{}</th></tr>{rows}</table>"#,
        say("class.student"),
        say("class.finding")
    )
}

fn row(Student { name, file_name, marks }: &Student) -> String {
    let cell = |(_, report): (u8, &Report)| {
        let verdict = report.verdict();
        format!(r#"<td class="{}" title="{verdict}">{}</td>"#, kind(verdict), sign(verdict))
    };
    let finding = match Mistake::any_of(marks.causes()) {
        Some(causes) => causes,
        None if marks.verdict() == crate::Verdict::Optimal => Phrase::default(),
        None => marks.case_in_words(Report::summary).unwrap_or(marks.overview()),
    };
    let cells: String = marks.reports().map(cell).collect();
    format!(
        "<tr><th scope=\"row\"><a href=\"{file_name}\">{}</a></th>{cells}<td>{}</td></tr>\n",
        escaped(name),
        escaped(&marks.say(finding))
    )
}
