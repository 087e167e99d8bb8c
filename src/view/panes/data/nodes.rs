//! Linked nodes as a chain or a tree, with the running call's node marked.

use std::sync::Arc;

use super::Drawing;
use super::links::{Node, nodes_of};
use super::parts::{
    Area, Demand, EDGE, HEADING_HEIGHT, Strip, USUAL_TEXT, cell_extent, largest_size, most_letters,
};
use crate::run::datum::Datum;
use crate::run::program::{Figure, Portion};
use crate::view::layers::Item;
use crate::view::layout::Extent;

const ARROW_LENGTH: f64 = 22.0;
const LEAST_GAP: f64 = 10.0;
const MOST_GAP: f64 = 30.0;
/// In a tree, a link to nowhere is a small mark, which takes this share of a node's width.
const NULL_SIZE: f64 = 8.0;
const NULL_SHARE: f64 = 0.4;
const MOST_USUAL_LEVELS: usize = 6;

fn is_chain(nodes: &[Node]) -> bool {
    nodes.iter().enumerate().all(|(index, node)| node.level == index)
}

/// For each node down to a level, the room that it and all under it take, in nodes side by side.
fn breadths(nodes: &[Node], levels: usize) -> Vec<f64> {
    let mut breadths = vec![0.0_f64; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev().filter(|(_, node)| node.level < levels) {
        breadths[index] = breadths[index].max(if node.is_null { NULL_SHARE } else { 1.0 });
        if let Some(parent) = node.parent {
            breadths[parent] += breadths[index];
        }
    }
    breadths
}

pub fn demand(figures: &[&Figure]) -> Demand {
    let all: Vec<Vec<Node>> = figures.iter().map(|figure| nodes_of(&figure.value)).collect();
    let are_chains = all.iter().all(|nodes| is_chain(nodes));
    let labels = all
        .iter()
        .flatten()
        .filter(|node| are_chains || !node.is_null || node.parent.is_none())
        .map(|node| node.label.clone());
    let letters = most_letters(labels);
    let levels = all.iter().flatten().map(|node| node.level + 1).max().unwrap_or(1);
    let breadth = all.iter().map(|nodes| breadths(nodes, levels)[0].ceil() as usize).max().unwrap_or(1);
    let (across, down) = if are_chains { (levels, 1) } else { (breadth, levels) };
    let cell = cell_extent(letters, USUAL_TEXT);
    let height = HEADING_HEIGHT + (cell.height + 1.5 * LEAST_GAP) * down.min(MOST_USUAL_LEVELS) as f64;
    Demand {
        extent: Extent { width: (cell.width + ARROW_LENGTH) * across as f64, height },
        across,
        down,
        letters,
        key_letters: 0,
    }
}

pub struct Nodes {
    strip: Strip,
    size: f64,
    cell: Extent,
    are_chains: bool,
    /// From one level of a tree to the next, and between the middles of its leaves.
    level_height: f64,
    leaf_width: f64,
}

impl Nodes {
    pub fn new(demand: &Demand, strip: Strip) -> Nodes {
        let are_chains = demand.down == 1;
        let size = largest_size(|size| {
            let cell = cell_extent(demand.letters, size);
            let width =
                (cell.width + if are_chains { ARROW_LENGTH } else { LEAST_GAP }) * demand.across as f64;
            width <= strip.width && (cell.height + LEAST_GAP) * demand.down as f64 <= strip.height
        });
        let cell = cell_extent(demand.letters, size);
        let level_height = (strip.height - cell.height - 2.0 * EDGE) / (demand.down.max(2) - 1) as f64;
        let level_height = level_height.clamp(cell.height + LEAST_GAP, cell.height + MOST_GAP).floor();
        let leaf_width = (strip.width / demand.across as f64)
            .clamp(cell.width + LEAST_GAP / 2.0, cell.width + 2.0 * MOST_GAP);
        Nodes { strip, size, cell, are_chains, level_height, leaf_width }
    }

    /// Each node's place, if there is room for it.
    fn areas(&self, nodes: &[Node]) -> Vec<Option<Area>> {
        if self.are_chains { self.in_rows(nodes) } else { self.in_levels(nodes) }
    }

    fn in_rows(&self, nodes: &[Node]) -> Vec<Option<Area>> {
        let (pitch, row_height) = (self.cell.width + ARROW_LENGTH, self.cell.height + LEAST_GAP);
        let in_a_row = ((self.strip.width / pitch) as usize).max(1);
        let area = |index: usize| {
            let (x, y) =
                (EDGE + pitch * (index % in_a_row) as f64, EDGE + row_height * (index / in_a_row) as f64);
            (y + self.cell.height <= self.strip.height || index < in_a_row)
                .then_some(Area { radius: 6.0, ..Area::new(x, self.strip.top + y, self.cell) })
        };
        (0..nodes.len()).map(area).collect()
    }

    fn in_levels(&self, nodes: &[Node]) -> Vec<Option<Area>> {
        let deepest = nodes.iter().map(|node| node.level + 1).max().unwrap_or(1);
        let fitting = (1..=deepest)
            .rev()
            .find(|&levels| breadths(nodes, levels)[0] * self.leaf_width <= self.strip.width + 1.0);
        let levels = fitting.unwrap_or(1);
        let breadths = breadths(nodes, levels);
        // For each node, where its next child starts.
        let mut next_left = vec![0.0; nodes.len()];
        let mut areas = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            let width = breadths[index] * self.leaf_width;
            let left = node.parent.map_or((self.strip.width - width) / 2.0, |parent| next_left[parent]);
            node.parent.inspect(|&parent| next_left[parent] += width);
            let children = nodes.iter().zip(&breadths).filter(|(child, _)| child.parent == Some(index));
            next_left[index] =
                left + (width - children.map(|(_, breadth)| breadth * self.leaf_width).sum::<f64>()) / 2.0;
            let is_mark = node.is_null && node.parent.is_some();
            let extent = if is_mark { Extent { width: NULL_SIZE, height: NULL_SIZE } } else { self.cell };
            let y = EDGE + self.level_height * node.level as f64;
            let area = Area::new(left + (width - extent.width) / 2.0, self.strip.top + y, extent);
            let has_room = node.level < levels && y + extent.height <= self.strip.height + 1.0;
            let is_reached =
                node.parent.is_none_or(|parent| has_room && areas.get(parent).is_some_and(Option::is_some));
            areas.push(is_reached.then_some(Area { radius: extent.height / 2.0, ..area }));
        }
        areas
    }

    /// From a node to the next, or to where that would be if there were room.
    fn link(&self, from: Area, to: Option<Area>) -> Vec<Item> {
        let edge =
            |(x1, y1): (f64, f64), (x, y)| self.strip.parts.edge.at(x, y).with("x1", x1).with("y1", y1);
        let (right, level, bottom) = (from.x + from.width, from.y + from.height / 2.0, from.y + from.height);
        if self.are_chains {
            let tip = (right + ARROW_LENGTH - EDGE - 1.0, level);
            return vec![edge((right, level), tip), self.strip.parts.arrowhead.at(tip.0 + 1.0, level)];
        }
        vec![edge(
            (from.middle(), bottom),
            to.map_or((from.middle(), bottom + LEAST_GAP), |to| (to.middle(), to.y)),
        )]
    }
}

impl Drawing for Nodes {
    fn values(&self, value: &Arc<Datum>) -> Vec<Item> {
        let nodes = nodes_of(value);
        let areas = self.areas(&nodes);
        let mut items = Vec::new();
        for (node, &area) in nodes.iter().zip(&areas) {
            let parent =
                node.parent.and_then(|parent| areas[parent]).filter(|_| area.is_some() || !node.is_null);
            items.extend(parent.into_iter().flat_map(|parent| self.link(parent, area)));
            items.extend(area.map(|area| {
                self.strip.cell(area, if area.width > NULL_SIZE { &node.label } else { "" }, self.size)
            }));
        }
        items
    }

    fn marks(&self, figure: &Figure) -> Vec<Item> {
        let (nodes, parts) = (nodes_of(&figure.value), self.strip.parts);
        let path = if let Portion::Inner(path) = &figure.portion { &path[..] } else { &[] };
        let current =
            nodes.iter().rfind(|node| path.starts_with(&node.path)).map_or(&[][..], |node| &node.path);
        let earlier = figure.earlier.as_ref().map(nodes_of);
        let mut items = Vec::new();
        for (node, area) in nodes.iter().zip(self.areas(&nodes)) {
            let is_old = |old: &Node| old.path == node.path && old.label == node.label;
            let has_changed =
                earlier.as_ref().is_some_and(|earlier| !earlier.iter().any(is_old)) && !node.is_null;
            let marks = [
                (node.path.starts_with(current), parts.lit),
                (node.path == current && !has_changed, parts.current),
                (has_changed, parts.changed),
            ];
            items.extend(
                marks
                    .into_iter()
                    .filter(|(applies, _)| *applies)
                    .filter_map(|(_, shape)| Some(area?.item(shape))),
            );
        }
        items
    }
}
