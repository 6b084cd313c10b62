//! Boxes stacked in columns on a grid of characters, with arrows that run in lanes beside them.
//!
//! An arrow takes the nearest lane that is free along its whole length, or that leads to the same box. Short arrows choose
//! first, so that they nest inside long ones; between two columns, the highest goes first and the rest pass outside it.
//! This places records in every format, and flow graphs in text.

use std::ops::RangeInclusive;

use super::fit::{self, one_line};
use crate::graph::{Edge, Graph, Kind, Node};

/// A place on the grid: the character and the line.
pub(super) type Spot = (usize, usize);

/// The distance from a column to the lanes beside it, and from one lane to the next.
const CLEARANCE: usize = 2;
const LANE: usize = 2;

/// The outline of a node. Its name is on the top line.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Frame {
    pub(super) left: usize,
    pub(super) right: usize,
    pub(super) top: usize,
    pub(super) bottom: usize,
}

pub(super) struct Stacked {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) frames: Vec<Frame>,
    /// The corners of each edge, from one outline to the other.
    pub(super) routes: Vec<Vec<Spot>>,
}

impl Stacked {
    /// `border` is how many lines the lower side of a box takes.
    pub(super) fn of(graph: &Graph, border: usize) -> Self {
        let (frames, routes) = (vec![Frame::default(); graph.nodes.len()], vec![Vec::new(); graph.edges.len()]);
        let mut stacked = Self { width: 0, height: 0, frames, routes };
        let count = graph.nodes.iter().map(|node| node.column + 1).max().unwrap_or(0);
        let in_column = |column| (0..graph.nodes.len()).filter(|&node| graph.nodes[node].column == column).collect();
        let columns: Vec<Vec<usize>> = (0..count).map(in_column).collect();
        stacked.place_lines(graph, &columns, border);
        let mut lanes = vec![0; graph.edges.len()];
        for (column, nodes) in columns.iter().enumerate() {
            let left = stacked.width;
            let right = left
                + nodes.iter().map(|&node| inner_width(&graph.nodes[node], border) + 2 + border).max().unwrap_or(0);
            for &node in nodes {
                (stacked.frames[node].left, stacked.frames[node].right) = (left, right);
            }
            stacked.width = stacked.choose_lanes(graph, column, right + CLEARANCE, &mut lanes)
                + CLEARANCE
                + usize::from(column + 1 < count);
        }
        stacked.routes = graph.edges.iter().zip(lanes).map(|(edge, lane)| stacked.route(graph, edge, lane)).collect();
        stacked
    }

    /// Blocks go down the page with room for an arrow between them; records pile up from its foot.
    fn place_lines(&mut self, graph: &Graph, columns: &[Vec<usize>], border: usize) {
        let is_flow = graph.kind == Kind::Flow;
        for nodes in columns {
            let gap = usize::from(is_flow || nodes.iter().all(|&node| graph.nodes[node].fields.len() <= 1));
            let mut line = 0;
            for &node in nodes {
                let bottom = line + graph.nodes[node].fields.len().max(usize::from(is_flow)) + border;
                self.frames[node] = Frame { top: line, bottom, ..Frame::default() };
                self.height = self.height.max(bottom + 1);
                line = bottom + 1 + gap;
            }
        }
        for frame in self.frames.iter_mut().filter(|_| !is_flow) {
            (frame.top, frame.bottom) = (self.height - 1 - frame.bottom, self.height - 1 - frame.top);
        }
    }

    /// The lines on which an edge leaves and arrives.
    fn ends(&self, graph: &Graph, edge: &Edge) -> (usize, usize) {
        let (from, to) = (self.frames[edge.from], self.frames[edge.to]);
        let line =
            |node: usize, field: usize| self.frames[node].top + graph.nodes[node].fields.len().saturating_sub(field);
        match graph.kind {
            Kind::Flow => (from.bottom - 1, to.top),
            _ => (edge.field.map_or(from.top, |field| line(edge.from, field)), line(edge.to, 0)),
        }
    }

    /// Gives a lane to each edge that runs to the right of `column`, and returns the last lane used.
    fn choose_lanes(&self, graph: &Graph, column: usize, first: usize, lanes: &mut [usize]) -> usize {
        let beside = |edge: &Edge| graph.nodes[edge.from].column.min(graph.nodes[edge.to].column) == column;
        let edges = graph.edges.iter().enumerate().filter(|(_, edge)| beside(edge) && !falls_through(graph, edge));
        let mut edges: Vec<_> = edges.map(|(index, edge)| (index, edge, self.ends(graph, edge))).collect();
        let crosses = |edge: &Edge| graph.nodes[edge.from].column != graph.nodes[edge.to].column;
        edges.sort_by_key(|&(_, edge, (from, to))| if crosses(edge) { from } else { from.abs_diff(to) });
        let mut taken: Vec<Vec<(RangeInclusive<usize>, usize)>> = Vec::new();
        for (index, edge, (from, to)) in edges {
            let lines = from.min(to)..=from.max(to);
            let is_free = |lane: &Vec<(RangeInclusive<usize>, usize)>| {
                lane.iter().all(|(other, target)| {
                    *target == edge.to || other.end() < lines.start() || lines.end() < other.start()
                })
            };
            let lane = match crosses(edge) {
                true => taken.iter().rposition(|lane| !is_free(lane)).map_or(0, |lane| lane + 1),
                false => taken.iter().position(is_free).unwrap_or(taken.len()),
            };
            taken.resize(taken.len().max(lane + 1), Vec::new());
            taken[lane].push((lines, edge.to));
            lanes[index] = first + lane * LANE;
        }
        first + taken.len().saturating_sub(1) * LANE
    }

    fn route(&self, graph: &Graph, edge: &Edge, lane: usize) -> Vec<Spot> {
        let (from, to) = (self.frames[edge.from], self.frames[edge.to]);
        if falls_through(graph, edge) {
            return vec![(from.left + 3, from.bottom), (from.left + 3, to.top)];
        }
        let side = |frame: Frame| if frame.right < lane { frame.right } else { frame.left };
        let (leaves, arrives) = self.ends(graph, edge);
        let mut corners = vec![(side(from), leaves), (lane, leaves), (lane, arrives), (side(to), arrives)];
        corners.dedup();
        corners
    }
}

fn falls_through(graph: &Graph, edge: &Edge) -> bool {
    graph.kind == Kind::Flow && edge.to == edge.from + 1
}

fn inner_width(node: &Node, border: usize) -> usize {
    let width = |text: &str| fit::width(&one_line(text));
    let field = |text, value: &str| width(text) + if value.is_empty() { 0 } else { width(value) + 2 };
    node.fields.iter().map(|it| field(&it.text, &it.value)).fold(width(&node.name) + border, usize::max)
}
