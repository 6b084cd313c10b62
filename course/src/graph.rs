//! The one model of a picture: nodes, and arrows between them.
//!
//! A view says what is joined to what. Where it all goes on the page is for [`render`](crate::render) to work out.

use sicpas_base::Message;

use crate::screen::Screen;
use crate::table::{Table, row};

/// What a graph depicts, which decides how it is laid out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Blocks from top to bottom, as in Fig. 5.23.
    Flow,
    /// One or more trees, as in Fig. 5.4. A node's children are in the order of its edges.
    Tree,
    /// States from left to right, as in Fig. 5.7. The first node is the start.
    Automaton,
    /// Columns of records with arrows from their fields, as in Figs. 5.30 and 5.32. Memory is drawn growing upward: a
    /// column's first record is at the bottom, and so is a record's first field.
    Records,
    /// What a program has drawn. It needs no layout.
    Screen(Screen),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeShape {
    /// Text alone, centred.
    Plain,
    /// A box with the name on top.
    Box,
    Circle,
}

/// A line of a node: text at the left and, in a record, a value at the right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) text: String,
    pub(crate) value: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub(crate) name: String,
    pub(crate) fields: Vec<Field>,
    pub(crate) shape: NodeShape,
    /// Which column of [`Kind::Records`] it stands in, from 0 at the left.
    pub(crate) column: usize,
    /// A final state, which gets a double outline.
    pub(crate) accepting: bool,
    /// Picked out from the rest: the current block, the running routine.
    pub(crate) lit: bool,
}

impl Node {
    fn new(name: impl Into<String>, shape: NodeShape) -> Self {
        Self { name: name.into(), fields: Vec::new(), shape, column: 0, accepting: false, lit: false }
    }

    /// A node of a tree.
    pub(crate) fn plain(name: impl Into<String>) -> Self {
        Self::new(name, NodeShape::Plain)
    }

    /// A basic block, a set of items, a procedure in a call tree.
    pub(crate) fn boxed(name: impl Into<String>) -> Self {
        Self::new(name, NodeShape::Box)
    }

    /// A state of an automaton.
    pub(crate) fn state(name: impl Into<String>, accepting: bool) -> Self {
        Self { accepting, ..Self::new(name, NodeShape::Circle) }
    }

    /// A record with its fields' names and values, lowest address first.
    pub(crate) fn record(
        name: impl Into<String>,
        column: usize,
        fields: impl IntoIterator<Item = (String, String)>,
    ) -> Self {
        let fields = fields.into_iter().map(|(text, value)| Field { text, value }).collect();
        Self { fields, column, ..Self::boxed(name) }
    }

    /// The same node with lines of text below its name.
    pub(crate) fn with_lines(mut self, lines: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.fields.extend(lines.into_iter().map(|line| Field { text: line.into(), value: String::new() }));
        self
    }

    pub(crate) fn lit(self, lit: bool) -> Self {
        Self { lit, ..self }
    }

    /// Each field as one line of text.
    pub(crate) fn lines(&self) -> impl Iterator<Item = String> {
        self.fields.iter().map(|field| format!("{} {}", field.text, field.value).trim_end().to_owned())
    }
}

/// An arrow between two nodes, which are named by their places in [`Graph::nodes`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Edge {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) label: String,
    pub(crate) dashed: bool,
    /// The field of a record that holds the pointer. The arrow ends at the first field of its target.
    pub(crate) field: Option<usize>,
}

/// Nodes and edges, and the kind of picture that they make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    pub(crate) title: Message,
    pub(crate) kind: Kind,
    pub(crate) nodes: Vec<Node>,
    pub(crate) edges: Vec<Edge>,
    /// How to ask for a part of it, should it be too large to draw.
    pub(crate) smaller: Option<Message>,
}

impl Graph {
    pub(crate) fn new(title: Message, kind: Kind) -> Self {
        Self { title, kind, nodes: Vec::new(), edges: Vec::new(), smaller: None }
    }

    /// A screen's rows are also the lines of one box, for the formats that know only nodes.
    pub(crate) fn of_screen(title: Message, screen: Screen) -> Self {
        let nodes = vec![Node::boxed("").with_lines(screen.lines())];
        Self { nodes, ..Self::new(title, Kind::Screen(screen)) }
    }

    /// Adds a node, and returns the number by which edges name it: 0, 1, 2 and so on.
    pub(crate) fn add(&mut self, node: Node) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// Adds a plain arrow, and returns it to be labelled, dashed or tied to a field.
    pub(crate) fn connect(&mut self, from: usize, to: usize) -> &mut Edge {
        self.edges.push_mut(Edge { from, to, ..Edge::default() })
    }

    /// The edges that leave each node.
    pub(crate) fn leaving(&self) -> Vec<Vec<&Edge>> {
        let mut leaving = vec![Vec::new(); self.nodes.len()];
        for edge in &self.edges {
            leaving[edge.from].push(edge);
        }
        leaving
    }

    /// A row for each node, for the formats that cannot draw.
    pub(crate) fn to_table(&self) -> Table {
        let target = |edge: &&Edge| match edge.label.as_str() {
            "" => (edge.to + 1).to_string(),
            label => format!("{} ({label})", edge.to + 1),
        };
        let rows = self.nodes.iter().zip(self.leaving()).enumerate().map(|(index, (node, edges))| {
            let targets: Vec<_> = edges.iter().map(target).collect();
            row![index + 1, &node.name, node.lines().collect::<Vec<_>>().join("\n"), targets.join(" ")]
        });
        Table::new(self.title.clone(), ["node", "name", "contents", "to"]).with_rows(rows)
    }
}
