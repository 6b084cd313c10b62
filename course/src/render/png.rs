//! PNG: the picture of [`svg`](super::svg), painted by `resvg`.
//!
//! One font is built in, so that a picture is the same on every machine. Other fonts are looked for only when a picture
//! has a character that it lacks, as Chinese is. A character that no font has is an error, and never an empty box.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use resvg::tiny_skia::{Color, Pixmap, Transform};
pub use resvg::usvg::fontdb::Database as FontList;
use resvg::usvg::fontdb::{FaceInfo, Source, Style, Weight};
use resvg::usvg::{self, FontdbResolver, Node, Resolvers, Tree};
use sicpas_base::{Locale, Message, message};

use super::drawing::Drawing;
use super::{Opening, Writer, svg};
use crate::failure::{Failure, Outcome};
use crate::graph::Graph;

/// How many pixels stand for a unit of the drawing: enough for paper, and at the least enough to read.
const FINEST: f64 = 2.5;
const COARSEST: f64 = 0.7;
const MOST_PIXELS: f64 = 24e6;
/// How many paintings are kept.
const KEPT: usize = 64;
/// Parts of the names of the fonts that go best with the built-in one, on Linux, Windows and macOS.
const PREFERRED: [&str; 6] =
    ["DejaVu Sans Mono", "Sans Mono CJK TC", "Sans CJK", "Microsoft YaHei", "Microsoft JhengHei", "PingFang"];
/// The same for the mainland, where many a character has another shape.
const PREFERRED_SIMPLIFIED: [&str; 6] =
    ["DejaVu Sans Mono", "Sans Mono CJK SC", "Sans CJK", "Microsoft YaHei", "PingFang SC", "PingFang"];

/// The fonts that pictures are painted with. Its clones share them.
#[derive(Clone)]
pub struct Fonts(Arc<Shared>);

struct Shared {
    built_in: FontdbResolver,
    all: FontdbResolver,
    /// The PNG of each SVG, since the sheets of a class may all have the same picture.
    painted: Mutex<HashMap<String, Arc<[u8]>>>,
}

impl Default for Fonts {
    /// The built-in font alone.
    fn default() -> Self {
        Self::new(|_| {})
    }
}

impl Fonts {
    /// `find` adds the machine's fonts to a list. It is called once at most, when one of them is needed.
    pub fn new(find: fn(&mut FontList)) -> Self {
        let all = move || {
            let mut found = FontList::new();
            find(&mut found);
            // A missing character is taken from the first font that has it.
            let mut faces: Vec<FaceInfo> = found.faces().cloned().collect();
            faces.sort_by_cached_key(rank);
            let mut list = built_in();
            for face in faces {
                list.push_face_info(face);
            }
            list
        };
        Self(Arc::new(Shared {
            built_in: FontdbResolver::new(built_in),
            all: FontdbResolver::new(all),
            painted: Mutex::default(),
        }))
    }

    /// A drawing as a PNG file.
    pub(super) fn paint(&self, drawing: &Drawing) -> Result<Arc<[u8]>, Message> {
        let scale = (MOST_PIXELS / (drawing.width * drawing.height)).sqrt().min(FINEST);
        if scale < COARSEST {
            return Err(message!("png-too-large"));
        }
        let mut text = Vec::new();
        svg::write(&mut text, "", drawing).map_err(failed)?;
        let text = String::from_utf8_lossy(&text).into_owned();
        let painted = || self.0.painted.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(png) = painted().get(&text) {
            return Ok(Arc::clone(png));
        }

        let mut tree = lettered(&text, &self.0.built_in)?;
        if lacking(tree.root()).is_some() {
            tree = lettered(&text, &self.0.all)?;
        }
        if let Some(character) = lacking(tree.root()) {
            return Err(message!("png-no-font", character));
        }
        let pixels = |length: f64| (length.ceil() * scale).ceil().max(1.0) as u32;
        let mut pixmap =
            Pixmap::new(pixels(drawing.width), pixels(drawing.height)).ok_or_else(|| message!("png-too-large"))?;
        pixmap.fill(Color::WHITE);
        resvg::render(&tree, Transform::from_scale(scale as f32, scale as f32), &mut pixmap.as_mut());
        let png: Arc<[u8]> = pixmap.encode_png().map_err(failed)?.into();
        if painted().len() < KEPT {
            painted().insert(text, Arc::clone(&png));
        }
        Ok(png)
    }
}

/// Hack, whose characters are as wide as those that a drawing leaves room for.
fn built_in() -> FontList {
    let mut list = FontList::new();
    list.load_font_source(Source::Binary(Arc::new(epaint_default_fonts::HACK_REGULAR)));
    list.set_monospace_family("Hack");
    list
}

fn rank(face: &FaceInfo) -> (bool, usize, String) {
    let is_named = |part: &&str| face.families.iter().any(|(family, _)| family.contains(part));
    let is_regular = face.style == Style::Normal && face.weight == Weight::NORMAL;
    let preferred = if Locale::current() == Locale::Simplified { PREFERRED_SIMPLIFIED } else { PREFERRED };
    (!is_regular, preferred.iter().position(is_named).unwrap_or(preferred.len()), face.post_script_name.clone())
}

/// An SVG picture with its text turned into shapes.
fn lettered(svg: &str, fonts: &FontdbResolver) -> Result<Tree, Message> {
    Tree::from_str(svg, &usvg::Options::default(), &Resolvers { font: fonts, ..Resolvers::default() }).map_err(failed)
}

/// The first character that got a font's sign for one that it does not have.
fn lacking(group: &usvg::Group) -> Option<String> {
    group.children().iter().find_map(|node| match node {
        Node::Group(inner) => lacking(inner),
        Node::Text(text) => {
            let mut glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            glyphs.find(|glyph| glyph.id.0 == 0).map(|glyph| glyph.text.clone())
        }
        Node::Path(_) | Node::Image(_) => None,
    })
}

fn failed(reason: impl ToString) -> Message {
    message!("png-failed", reason = reason.to_string())
}

/// A file has room for one picture, so several are stacked, each under its title.
#[derive(Default)]
pub(super) struct Png {
    fonts: Fonts,
    pictures: Vec<(String, Drawing)>,
}

impl Writer for Png {
    fn open(&mut self, _out: &mut dyn Write, opening: &Opening) -> io::Result<()> {
        self.fonts = opening.fonts.clone();
        Ok(())
    }

    fn picture(&mut self, _out: &mut dyn Write, graph: &Graph) -> Outcome {
        self.pictures.push((graph.title.to_string(), Drawing::of(graph).map_err(Failure::input)?));
        Ok(())
    }

    fn close(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let painted = match self.pictures.as_slice() {
            [] => return Ok(()),
            [(_, drawing)] => self.fonts.paint(drawing),
            pictures => self.fonts.paint(&Drawing::stack(pictures)),
        };
        out.write_all(&painted.map_err(|refusal| io::Error::other(refusal.to_string()))?)
    }
}
