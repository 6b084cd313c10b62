//! A graph laid out: boxes, circles, lines and text at fixed places, which SVG and LaTeX only have to copy.

use sicpas_base::{Message, message};

use super::fit::{self, one_line};
use super::stacked::Stacked;
use super::{layered, screen};
use crate::graph::{Graph, Kind, Node, NodeShape};

pub(super) const FONT_SIZE: f64 = 13.0;
/// The width of a character and the height of a line.
pub(super) const CHARACTER: f64 = 7.9;
pub(super) const LINE: f64 = 18.0;
/// The space between a node's outline and its text.
const PADDING: f64 = 8.0;
pub(super) const MARGIN: f64 = 8.0;
/// The space between the two outlines of a final state.
const DOUBLE: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Point {
    pub(super) fn moved(self, x: f64, y: f64) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    pub(super) fn distance(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The point at `distance` along the way to `other`.
    pub(super) fn toward(self, other: Self, distance: f64) -> Self {
        let share = distance / self.distance(other).max(f64::EPSILON);
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Tone {
    Body,
    Heading,
    Lit,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Anchor {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug)]
pub(super) enum Mark {
    /// `corner` is the top left one.
    Box {
        corner: Point,
        width: f64,
        height: f64,
        tone: Tone,
    },
    /// A box with no outline, in its own red, green and blue.
    Patch {
        corner: Point,
        width: f64,
        height: f64,
        colour: [u8; 3],
    },
    Circle {
        centre: Point,
        radius: f64,
        tone: Tone,
    },
    /// `at` is halfway up the letters.
    Text {
        at: Point,
        text: String,
        anchor: Anchor,
        bold: bool,
    },
    Line {
        points: Vec<Point>,
        dashed: bool,
    },
    /// Text on a blank patch that hides the arrow beneath it.
    Label {
        at: Point,
        text: String,
    },
    /// The head of an arrow, tip first.
    Head([Point; 3]),
}

#[derive(Clone, Debug)]
pub(super) struct Drawing {
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) marks: Vec<Mark>,
}

/// Whether a reader could still follow a picture of the graph. If not, says so.
pub(super) fn readable(graph: &Graph) -> Result<(), Message> {
    let (max_nodes, max_edges) = if graph.kind == Kind::Tree { (2000, 2000) } else { (150, 400) };
    let (nodes, edges) = (graph.nodes.len(), graph.edges.len());
    if nodes <= max_nodes && edges <= max_edges {
        return Ok(());
    }
    let smaller = graph.smaller.clone().unwrap_or(message!("picture-too-large.help"));
    Err(message!("picture-too-large", nodes, edges, max_nodes, max_edges, smaller))
}

pub(super) fn text_size(text: &str) -> (f64, f64) {
    (fit::width(&one_line(text)) as f64 * CHARACTER, LINE)
}

/// The width and height of a node.
pub(super) fn size(node: &Node) -> (f64, f64) {
    let widest = node.lines().map(|line| text_size(&line).0).fold(text_size(&node.name).0, f64::max);
    let tall = LINE * (node.fields.len() + 1) as f64;
    match node.shape {
        NodeShape::Plain => (widest + PADDING / 2.0, tall + PADDING / 2.0),
        NodeShape::Box if node.fields.is_empty() => (widest + 2.0 * PADDING, tall + PADDING),
        NodeShape::Box => (widest + 2.0 * PADDING, tall + 1.5 * PADDING),
        NodeShape::Circle => {
            let diameter = (widest.hypot(tall) + PADDING).max(2.2 * LINE);
            (diameter, diameter)
        }
    }
}

impl Drawing {
    pub(super) fn blank(width: f64, height: f64) -> Self {
        Self { width: width + 2.0 * MARGIN, height: height + 2.0 * MARGIN, marks: Vec::new() }
    }

    /// Lays a graph out, or says why not.
    pub(super) fn of(graph: &Graph) -> Result<Self, Message> {
        readable(graph)?;
        match graph.kind {
            _ if graph.nodes.is_empty() => Ok(Self::blank(0.0, 0.0)),
            Kind::Screen(ref shown) => screen::draw(shown),
            Kind::Records => Ok(Self::records(graph)),
            Kind::Flow | Kind::Tree | Kind::Automaton => {
                layered::draw(graph).map_err(|error| Message::verbatim(error.to_string()))
            }
        }
    }

    /// Whether it is a tree whose letters would be too small to read at the width of a sheet of paper.
    pub(super) fn sprawls(&self, graph: &Graph) -> bool {
        graph.kind == Kind::Tree && self.width > 110.0 * FONT_SIZE
    }

    /// Several drawings, one below another, each under its title.
    pub(super) fn stack(drawings: &[(String, Self)]) -> Self {
        let mut all = Self::blank(0.0, 0.0);
        for (title, drawing) in drawings {
            let top = all.height;
            all.text(Point { x: MARGIN, y: top - LINE / 2.0 }, title, Anchor::Left, true);
            all.marks.extend(drawing.marks.iter().cloned().map(|mark| mark.lowered(top)));
            all.width = all.width.max(drawing.width).max(text_size(title).0 + 2.0 * MARGIN);
            all.height += drawing.height + 2.0 * LINE;
        }
        all
    }

    pub(super) fn text(&mut self, at: Point, text: &str, anchor: Anchor, bold: bool) {
        if !text.is_empty() {
            self.marks.push(Mark::Text { at, text: one_line(text), anchor, bold });
        }
    }

    pub(super) fn arrow(&mut self, points: Vec<Point>, dashed: bool) {
        if let [.., before, tip] = points[..] {
            let back = tip.toward(before, 8.0);
            let (x, y) = ((tip.y - back.y) * 0.45, (back.x - tip.x) * 0.45);
            self.marks.extend([Mark::Line { points, dashed }, Mark::Head([tip, back.moved(x, y), back.moved(-x, -y)])]);
        }
    }

    pub(super) fn node(&mut self, node: &Node, centre: Point) {
        let (width, height) = size(node);
        let corner = centre.moved(-width / 2.0, -height / 2.0);
        let tone = |unlit| if node.lit { Tone::Lit } else { unlit };
        match node.shape {
            NodeShape::Plain => {}
            NodeShape::Circle => {
                let insets = [0.0, DOUBLE].into_iter().take(1 + usize::from(node.accepting));
                let circle = |inset| Mark::Circle { centre, radius: width / 2.0 - inset, tone: tone(Tone::Heading) };
                self.marks.extend(insets.map(circle));
            }
            NodeShape::Box => {
                if node.accepting {
                    let (width, height) = (width + 2.0 * DOUBLE, height + 2.0 * DOUBLE);
                    self.marks.push(Mark::Box {
                        corner: corner.moved(-DOUBLE, -DOUBLE),
                        width,
                        height,
                        tone: Tone::Body,
                    });
                }
                self.marks.push(Mark::Box { corner, width, height, tone: tone(Tone::Heading) });
                if !node.fields.is_empty() {
                    return self.listing(node, corner, width, height);
                }
            }
        }
        let first = centre.moved(0.0, -LINE * node.fields.len() as f64 / 2.0);
        for (index, line) in std::iter::once(node.name.clone()).chain(node.lines()).enumerate() {
            self.text(first.moved(0.0, LINE * index as f64), &line, Anchor::Centre, node.lit);
        }
    }

    /// The name of a box, and its lines in a panel below.
    fn listing(&mut self, node: &Node, corner: Point, width: f64, height: f64) {
        let heading = LINE + PADDING / 2.0;
        let tone = if node.lit { Tone::Lit } else { Tone::Body };
        self.text(corner.moved(PADDING, heading / 2.0), &node.name, Anchor::Left, true);
        self.marks.push(Mark::Box { corner: corner.moved(0.0, heading), width, height: height - heading, tone });
        for (index, line) in node.lines().enumerate() {
            let at = corner.moved(PADDING, heading + PADDING / 2.0 + LINE * (index as f64 + 0.5));
            self.text(at, &line, Anchor::Left, false);
        }
    }

    /// Records take the places that they have in a sketch, with a cell drawn for each field.
    fn records(graph: &Graph) -> Self {
        let stacked = Stacked::of(graph, 0);
        let height = LINE + 2.0;
        let at = |(x, y): (usize, usize)| Point { x: MARGIN + x as f64 * CHARACTER, y: MARGIN + y as f64 * height };
        let mut drawing = Self::blank(stacked.width as f64 * CHARACTER, stacked.height as f64 * height);
        for (node, frame) in graph.nodes.iter().zip(&stacked.frames) {
            let width = (frame.right - frame.left) as f64 * CHARACTER;
            let name = (&node.name, "", if node.lit { Tone::Lit } else { Tone::Heading });
            let fields = node.fields.iter().rev().map(|field| (&field.text, field.value.as_str(), Tone::Body));
            for (index, (text, value, tone)) in std::iter::once(name).chain(fields).enumerate() {
                let corner = at((frame.left, frame.top + index));
                drawing.marks.push(Mark::Box { corner, width, height, tone });
                drawing.text(corner.moved(PADDING, height / 2.0), text, Anchor::Left, index == 0);
                drawing.text(corner.moved(width - PADDING, height / 2.0), value, Anchor::Right, false);
            }
        }
        for (edge, route) in graph.edges.iter().zip(&stacked.routes) {
            // An arrow arrives low on its line, where the record starts, and clear of any that leaves from there.
            let is_level = route.len() < 4;
            let depth = |corner| if corner < 2 || is_level { 0.45 } else { 0.8 };
            let corners = route.iter().enumerate().map(|(corner, &spot)| at(spot).moved(0.0, height * depth(corner)));
            drawing.arrow(corners.collect(), edge.dashed);
        }
        drawing
    }
}

impl Mark {
    fn lowered(mut self, by: f64) -> Self {
        let points = match &mut self {
            Self::Box { corner: point, .. }
            | Self::Patch { corner: point, .. }
            | Self::Circle { centre: point, .. }
            | Self::Text { at: point, .. }
            | Self::Label { at: point, .. } => std::slice::from_mut(point),
            Self::Line { points, .. } => points.as_mut_slice(),
            Self::Head(points) => points.as_mut_slice(),
        };
        points.iter_mut().for_each(|point| point.y += by);
        self
    }
}
