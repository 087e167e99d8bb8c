//! A quiz's package, against the rules of SCORM 1.2's content aggregation model.

use std::collections::HashSet;

use crate::support::{hanoi, names_in, refused, tool};

const PACKAGING: &str = "http://www.imsproject.org/xsd/imscp_rootv1p1p2";
const SCORM: &str = "http://www.adlnet.org/xsd/adlcp_rootv1p2";

fn child_names<'a>(node: roxmltree::Node<'a, '_>) -> Vec<&'a str> {
    node.children().filter(|child| child.is_element()).map(|child| child.tag_name().name()).collect()
}

#[test]
fn the_manifest_keeps_the_formats_rules() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let (folder, title) = (folder.path(), "Türme <b> & \"{title}\"");
    std::fs::write(folder.join("quiz.toml"), format!("title = '{title}'\nquiz = true"))?;
    let output = hanoi(folder, "export 3 --lesson quiz.toml -o quiz.ZIP");
    assert!(String::from_utf8_lossy(&output.stderr).contains("practice and not exams"));
    tool(folder, "python3", &["-m", "zipfile", "-e", "quiz.ZIP", "unpacked"]);
    assert_eq!(names_in(&folder.join("unpacked")), ["imsmanifest.xml", "index.html"]);

    let text = std::fs::read_to_string(folder.join("unpacked/imsmanifest.xml"))?;
    let manifest = roxmltree::Document::parse(&text).unwrap();
    let elements = || manifest.descendants().filter(|node| node.is_element());
    let only = |name| elements().find(|node| node.has_tag_name(name)).unwrap();
    assert!(elements().all(|node| node.tag_name().namespace() == Some(PACKAGING)));
    assert_eq!(child_names(only("manifest")), ["metadata", "organizations", "resources"]);
    assert_eq!(child_names(only("organization")), ["title", "item"]);
    assert_eq!([only("schema").text(), only("schemaversion").text()], [Some("ADL SCORM"), Some("1.2")]);
    assert!(elements().filter(|node| node.has_tag_name("title")).all(|node| node.text() == Some(title)));

    let identifiers: HashSet<&str> = elements().filter_map(|node| node.attribute("identifier")).collect();
    assert_eq!(identifiers.len(), 4);
    assert!(identifiers.iter().all(|own| own.starts_with(char::is_alphabetic) && !own.contains([' ', ':'])));
    assert_eq!(only("organizations").attribute("default"), only("organization").attribute("identifier"));
    let resource = only("resource");
    assert_eq!(only("item").attribute("identifierref"), resource.attribute("identifier"));
    assert_eq!(
        [resource.attribute("type"), resource.attribute((SCORM, "scormtype"))],
        [Some("webcontent"), Some("sco")]
    );
    assert_eq!([resource.attribute("href"), only("file").attribute("href")], [Some("index.html"); 2]);
    Ok(())
}

#[test]
fn a_package_is_only_ever_a_quiz() {
    let folder = tempfile::tempdir().unwrap();
    refused(hanoi(folder.path(), "export 3 -o quiz.zip"), "add --quiz");
    refused(hanoi(folder.path(), "export 3 --explain -o quiz.zip"), "explanation");
    refused(hanoi(folder.path(), "export 3 --explain --quiz -o quiz.zip"), "--quiz");
    refused(hanoi(folder.path(), "export 0 --quiz -o quiz.zip"), "nothing to ask");
    assert_eq!(names_in(folder.path()), [""; 0]);
}
