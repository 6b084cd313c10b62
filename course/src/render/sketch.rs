//! Pictures in text: trees as outlines, blocks and records as boxes with arrows, automata as lists of moves.

use std::collections::HashMap;
use std::fmt::Write;

use sicpas_base::message;

use super::fit::{self, one_line};
use super::stacked::{Frame, Spot, Stacked};
use super::{drawing, screen};
use crate::graph::{Graph, Kind, Node};

/// Below this depth an outline stops moving right, and gives each node's depth as a number.
const DEEPEST: usize = 48;

pub(super) fn sketch(graph: &Graph) -> String {
    match graph.kind {
        Kind::Tree => outline(graph),
        Kind::Screen(ref shown) => screen::sketch(shown),
        Kind::Flow | Kind::Records if drawing::readable(graph).is_ok() => boxes(graph),
        _ => moves(graph),
    }
}

fn outline(graph: &Graph) -> String {
    let leaving = graph.leaving();
    let mut is_root = vec![true; graph.nodes.len()];
    graph.edges.iter().for_each(|edge| is_root[edge.to] = false);
    let mut pending: Vec<_> = (0..graph.nodes.len()).rev().filter(|&node| is_root[node]).map(|n| (n, 0, "")).collect();
    let mut rails: Vec<&str> = Vec::new();
    let mut text = String::new();
    while let Some((node, depth, branch)) = pending.pop() {
        rails.truncate(depth);
        text.extend(rails.iter().take(DEEPEST).copied());
        let deep = if depth > DEEPEST { format!("[{depth}] ") } else { String::new() };
        let words = std::iter::once(graph.nodes[node].name.clone()).chain(graph.nodes[node].lines());
        let _ = writeln!(text, "{branch}{deep}{}", one_line(&words.collect::<Vec<_>>().join(" ")));
        rails.push(match branch.chars().next() {
            None => "",
            Some('├') => "│  ",
            Some(_) => "   ",
        });
        for (from_last, edge) in leaving[node].iter().rev().enumerate() {
            let branches = if edge.dashed { ["└┄ ", "├┄ "] } else { ["└─ ", "├─ "] };
            pending.push((edge.to, depth + 1, branches[from_last.min(1)]));
        }
    }
    text
}

fn moves(graph: &Graph) -> String {
    let mut text = String::new();
    for (index, (node, edges)) in graph.nodes.iter().zip(graph.leaving()).enumerate() {
        let (name, is_start) = (one_line(&node.name), index == 0 && graph.kind == Kind::Automaton);
        let _ = writeln!(text, "{}", message!("sketched-state", name, is_start, is_final = node.accepting));
        text.extend(node.lines().map(|line| format!("    {}\n", one_line(&line))));
        for edge in edges {
            let _ = writeln!(text, "  ─{}─► {}", one_line(&edge.label), one_line(&graph.nodes[edge.to].name));
        }
    }
    text
}

fn boxes(graph: &Graph) -> String {
    let stacked = Stacked::of(graph, 1);
    let mut canvas = Canvas::default();
    for (node, &frame) in graph.nodes.iter().zip(&stacked.frames) {
        canvas.node(node, frame, graph.kind == Kind::Records);
    }
    stacked.routes.iter().for_each(|route| canvas.arrow(route));
    canvas.text(&stacked)
}

/// The sides of a character that a line may touch.
const UP: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 4;
const RIGHT: u8 = 8;
const JOINTS: [char; 16] = [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// Lines, and words that cover them.
#[derive(Default)]
struct Canvas {
    joints: HashMap<Spot, u8>,
    words: HashMap<Spot, String>,
}

impl Canvas {
    fn node(&mut self, node: &Node, Frame { left, right, top, bottom }: Frame, upward: bool) {
        self.path(&[(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]);
        self.write((left + 1, top), &format!(" {}{} ", node.name, if node.lit { " *" } else { "" }));
        for (index, field) in node.fields.iter().enumerate() {
            let line = if upward { bottom - 1 - index } else { top + 1 + index };
            self.write((left + 2, line), &field.text);
            self.write((right - 1 - fit::width(&one_line(&field.value)), line), &field.value);
        }
    }

    /// A path whose last step is an arrowhead, just short of the box.
    fn arrow(&mut self, route: &[Spot]) {
        let [ref corners @ .., before, (x, y)] = *route else { return };
        let (tip, head) = match before {
            _ if before.0 < x => ((x - 1, y), "►"),
            _ if before.0 > x => ((x + 1, y), "◄"),
            _ => ((x, y - 1), "▼"),
        };
        self.path(&[corners, &[before, tip]].concat());
        self.write(tip, head);
    }

    fn path(&mut self, corners: &[Spot]) {
        for &[a, b] in corners.array_windows() {
            let (first, last) = (a.min(b), a.max(b));
            let across = (first.0..last.0).flat_map(|x| [((x, first.1), RIGHT), ((x + 1, first.1), LEFT)]);
            let down = (first.1..last.1).flat_map(|y| [((first.0, y), DOWN), ((first.0, y + 1), UP)]);
            across.chain(down).for_each(|(spot, side)| *self.joints.entry(spot).or_default() |= side);
        }
    }

    fn write(&mut self, spot: Spot, text: &str) {
        self.words.insert(spot, one_line(text));
    }

    fn text(&self, stacked: &Stacked) -> String {
        let mut text = String::new();
        for y in 0..stacked.height {
            let mut x = 0;
            while x < stacked.width {
                match self.words.get(&(x, y)).filter(|word| fit::width(word) > 0) {
                    Some(word) => {
                        text.push_str(word);
                        x += fit::width(word);
                    }
                    None => {
                        text.push(JOINTS[usize::from(self.joints.get(&(x, y)).copied().unwrap_or(0))]);
                        x += 1;
                    }
                }
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text
    }
}
