//! DOT, for those who want Graphviz to lay a picture out, or to edit it.

use std::io::Write;

use super::Writer;
use super::fit::one_line;
use crate::failure::Outcome;
use crate::graph::{Edge, Graph, Kind, Node, NodeShape};

pub(super) struct Dot;

impl Writer for Dot {
    fn picture(&mut self, out: &mut dyn Write, graph: &Graph) -> Outcome {
        writeln!(out, "digraph \"{}\" {{", escape(&graph.title.to_string()))?;
        writeln!(out, "  node [fontname=\"monospace\"];\n  edge [fontname=\"monospace\"];")?;
        match graph.kind {
            Kind::Flow | Kind::Screen(_) => {}
            Kind::Tree => writeln!(out, "  ordering=out;\n  edge [arrowhead=none];")?,
            Kind::Automaton if graph.nodes.is_empty() => {}
            Kind::Automaton => writeln!(out, "  rankdir=LR;\n  start [shape=point];\n  start -> n0;")?,
            Kind::Records => writeln!(out, "  rankdir=LR;")?,
        }
        for (index, node) in graph.nodes.iter().enumerate() {
            let look = if graph.kind == Kind::Records { record(node) } else { outline(node) };
            let lit = if node.lit { ", style=filled, fillcolor=\"#ffe9a8\"" } else { "" };
            writeln!(out, "  n{index} [{look}{lit}];")?;
        }
        graph.edges.iter().try_for_each(|edge| writeln!(out, "  {};", arrow(edge)))?;
        Ok(writeln!(out, "}}")?)
    }
}

fn outline(node: &Node) -> String {
    let (shape, line_end) = match node.shape {
        NodeShape::Plain => ("plaintext", "\\n"),
        NodeShape::Box => ("box", "\\l"),
        NodeShape::Circle => ("circle", "\\n"),
    };
    let lines: String = node.lines().map(|line| escape(&line) + line_end).collect();
    let name = escape(&node.name) + if lines.is_empty() { "" } else { "\\n" };
    format!("shape={shape}, label=\"{name}{lines}\"{}", if node.accepting { ", peripheries=2" } else { "" })
}

/// In a record's label, braces, bars and angle brackets are syntax too.
fn record(node: &Node) -> String {
    let inert = |text: &str| "{}|<>".chars().fold(escape(text), |text, c| text.replace(c, &format!("\\{c}")));
    let mut fields: Vec<_> = node.lines().enumerate().map(|(at, line)| format!("<f{at}> {}", inert(&line))).collect();
    fields.push(inert(&node.name));
    fields.reverse();
    format!("shape=record, label=\"{}\"", fields.join("|"))
}

fn arrow(edge: &Edge) -> String {
    let port = edge.field.map(|field| format!(":f{field}")).unwrap_or_default();
    let label = if edge.label.is_empty() { String::new() } else { format!(" [label=\"{}\"]", escape(&edge.label)) };
    format!("n{}{port} -> n{}{label}{}", edge.from, edge.to, if edge.dashed { " [style=dashed]" } else { "" })
}

fn escape(text: &str) -> String {
    one_line(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
