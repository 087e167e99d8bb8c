//! The nodes of a linked value: records that hold other records, or lists that hold lists.

use std::sync::Arc;

use super::parts::cell_text;
use crate::run::datum::{Datum, Kind};

/// Fields that lead back the way we came.
const BACK_LINKS: [&str; 3] = ["parent", "prev", "previous"];

pub struct Node {
    pub label: String,
    /// From the whole value to this one.
    pub path: Vec<usize>,
    /// An index into the nodes, which are listed with each before those under it.
    pub parent: Option<usize>,
    pub level: usize,
    /// A link that leads nowhere.
    pub is_null: bool,
}

pub fn nodes_of(value: &Arc<Datum>) -> Vec<Node> {
    let mut nodes = Vec::new();
    add(value, value, Vec::new(), None, &mut nodes);
    nodes
}

fn add(whole: &Datum, value: &Datum, path: Vec<usize>, parent: Option<usize>, nodes: &mut Vec<Node>) {
    let (inner, own) = (value.unwrapped(), nodes.len());
    let level = parent.map_or(0, |parent| nodes[parent].level + 1);
    nodes.push(Node {
        label: label(whole, inner),
        path: path.clone(),
        parent,
        level,
        is_null: inner.is_null(),
    });
    let links = if whole.is_sequence() { items(value, &path) } else { links(value, path) };
    for (link_path, link) in links {
        add(whole, link, link_path, Some(own), nodes);
    }
    if inner.is_cut && !inner.is_scalar() {
        nodes.push(Node {
            label: "…".into(),
            path: vec![usize::MAX],
            parent: Some(own),
            level: level + 1,
            is_null: false,
        });
    }
}

/// A tuple such as `('+', 1, 2)` is named after its first item.
fn head(value: &Datum) -> Option<&Arc<Datum>> {
    value.values().next().filter(|first| value.kind == Kind::Tuple && first.is_scalar() && !first.is_null())
}

fn items<'a>(sequence: &'a Datum, path: &[usize]) -> Vec<(Vec<usize>, &'a Datum)> {
    let items = sequence.values().enumerate().skip(usize::from(head(sequence).is_some()));
    items
        .filter(|_| sequence.is_sequence())
        .map(|(index, item)| ([path, &[index]].concat(), &**item))
        .collect()
}

fn is_link(value: &Datum) -> bool {
    let inner = value.unwrapped();
    inner.is_record() || inner.is_null() || inner.kind == Kind::Reference
}

/// A record's links with their paths, those in a list of children included.
fn links(value: &Datum, path: Vec<usize>) -> Vec<(Vec<usize>, &Datum)> {
    if value.is_wrapper() {
        return links(&value.entries[0].value, [path, vec![0]].concat());
    }
    let mut found = Vec::new();
    for (index, entry) in value.entries.iter().enumerate() {
        let inner_path = [&path[..], &[index]].concat();
        match &entry.key {
            Some(key) if BACK_LINKS.contains(&key.name.as_str()) => {}
            _ if is_link(&entry.value) => found.push((inner_path, &*entry.value)),
            _ => {
                found.extend(links(&entry.value, inner_path).into_iter().filter(|(_, link)| !link.is_null()))
            }
        }
    }
    found
}

/// A record's own values or, with none, its type.
fn label(whole: &Datum, value: &Datum) -> String {
    if value.kind == Kind::Reference {
        return format!("↺ {}", object(whole, value.id).map_or(String::new(), |target| label(whole, target)));
    }
    if value.is_sequence() {
        return head(value).map_or("[ ]".into(), |head| cell_text(head));
    } else if !value.is_record() {
        return cell_text(value);
    }
    let own: Vec<String> = value.scalar_fields().map(cell_text).collect();
    if own.is_empty() { value.name.clone() } else { own.join(" ") }
}

fn object(value: &Datum, id: Option<u64>) -> Option<&Datum> {
    let is_it = value.id == id && value.kind != Kind::Reference;
    if is_it { Some(value) } else { value.values().find_map(|inner| object(inner, id)) }
}
