//! A LaTeX document that pdflatex compiles with the packages and fonts of its smallest installation.
//!
//! Those fonts have no Chinese. A document with any is for XeLaTeX instead, with fonts that are part of TeX Live. The
//! preamble must say which it is, so the body is held back until it is complete.
//!
//! Everything is set in the typewriter font, where a table's width can be counted in characters: a wide one gets a
//! smaller size, and then its cells wrap.

use std::io::{self, Write};

use sicpas_base::{Message, message};

use super::drawing::{Anchor, Drawing, FONT_SIZE, Mark, Point};
use super::fit::{self, one_line, printable};
use super::markup::latex::{blocks, code, inlines};
use super::sketch::sketch;
use super::{Opening, Part, Writer};
use crate::failure::Outcome;
use crate::graph::Graph;
use crate::markup::{Block, Inline};
use crate::page::Passage;
use crate::table::{Table, row};

const PREAMBLE: &str = r"\documentclass[a4paper]{article}
\usepackage[margin=18mm]{geometry}
\usepackage{array,color,graphicx,longtable}
\IfFileExists{pict2e.sty}{\usepackage{pict2e}}{}
\setlength{\parindent}{0pt}
\setlength{\LTleft}{0pt}
\raggedright";

/// Starts a new page if this one has no room for more than a caption.
const ROOM: &str = r"\ifdim\dimexpr\pagegoal-\pagetotal\relax<7\baselineskip\newpage\fi";

/// Fandol has every character of GB 2312, and AR PL Mingti every one of Big5. Rarer ones need Noto, which Overleaf has.
const CHINESE_FONTS: &str = r"\usepackage[AutoFallBack,AutoFakeBold,PunctStyle=plain]{xeCJK}
\IfFontExistsTF{Noto Serif CJK SC}{
  \setCJKmainfont{Noto Serif CJK SC}
  \setCJKmonofont{Noto Serif CJK SC}
}{
  \setCJKmainfont{FandolSong-Regular.otf}[FallBack=bsmi00lp.ttf]
  \setCJKmonofont{FandolSong-Regular.otf}[FallBack=bsmi00lp.ttf]
}";

/// Where the typewriter font has its upright quotes: for pdflatex, and for XeLaTeX.
const QUOTES: [(&str, &str); 2] = [(r"{\char13}", r"{\char39}"), (r"{\char18}", r"{\char96}")];

/// The text area, less room for a heading, in points.
const PAGE: (f64, f64) = (494.0, 680.0);
/// The width of a typewriter character, as a fraction of the font's size.
const CHARACTER: f64 = 0.532;
const SIZES: [u8; 5] = [10, 9, 8, 7, 6];

#[derive(Default)]
pub(super) struct Latex {
    body: Vec<u8>,
    /// Whether the title of a figure is a caption, and not a heading.
    captions: bool,
}

impl Latex {
    fn heading(&mut self, title: &Message) -> io::Result<()> {
        match prose(&title.to_string()) {
            title if title.trim().is_empty() => Ok(()),
            title if self.captions => writeln!(self.body, "\n{ROOM}\n\\subsubsection*{{\\small {title}}}"),
            title => writeln!(self.body, "\n\\subsection*{{{title}}}"),
        }
    }
}

impl Writer for Latex {
    fn open(&mut self, _: &mut dyn Write, opening: &Opening) -> io::Result<()> {
        self.captions = opening.has_markup;
        let title = &opening.title;
        if title.is_empty() { Ok(()) } else { writeln!(self.body, "\\section*{{{}}}", prose(title)) }
    }

    fn table(&mut self, _: &mut dyn Write, table: &Table, part: Part) -> io::Result<()> {
        if part.first {
            self.heading(&table.title)?;
        }
        let out = &mut self.body;
        longtable(out, table)?;
        table
            .notes
            .iter()
            .filter(|_| part.last)
            .try_for_each(|note| writeln!(out, "{}\\par", inlines(&Inline::of_message(note))))
    }

    fn picture(&mut self, out: &mut dyn Write, graph: &Graph) -> Outcome {
        self.heading(&graph.title)?;
        match Drawing::of(graph) {
            Ok(drawing) if drawing.sprawls(graph) => {
                let outline = Table::untitled(["outline"]).with_rows(sketch(graph).lines().map(|line| row![line]));
                Ok(self.table(out, &outline, Part { first: false, last: true })?)
            }
            Ok(drawing) => Ok(picture(&mut self.body, &drawing)?),
            Err(refusal) => Ok(writeln!(self.body, "{}", prose(&message!("not-drawn", refusal).to_string()))?),
        }
    }

    fn passage(&mut self, _: &mut dyn Write, passage: &Passage) -> io::Result<()> {
        match passage {
            Passage::Prose(text) => blocks(&mut self.body, &[Block::Paragraph(Inline::of_message(text))]),
            Passage::Code(text) => code(&mut self.body, text),
            Passage::Markup(markup) => blocks(&mut self.body, markup),
        }
    }

    fn close(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let mut body = String::from_utf8_lossy(&self.body).into_owned();
        if body.contains(is_cjk) {
            writeln!(out, "% !TEX program = xelatex")?;
            writeln!(out, "% Compile this with xelatex. On Overleaf, choose XeLaTeX as the project's compiler.")?;
            writeln!(out, "{PREAMBLE}\n{CHINESE_FONTS}")?;
            for (classic, unicode) in QUOTES {
                body = body.replace(classic, unicode);
            }
        } else {
            writeln!(out, "{PREAMBLE}")?;
        }
        writeln!(out, "\\begin{{document}}\n{body}\\end{{document}}")
    }
}

/// The headings and rows of a table. One that is to be filled in has room to write, and a line below each row.
pub(super) fn longtable(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    let mut grid = fit::grid(table, typable);
    fit::widen_blanks(&mut grid, table);
    let is_form = table.is_form;
    let room = |size: u8| (PAGE.0 / (f64::from(size) * CHARACTER)) as usize;
    let needed = fit::span(fit::widths(&grid));
    let size = SIZES.into_iter().find(|&size| needed <= room(size)).unwrap_or(SIZES[SIZES.len() - 1]);
    for band in fit::fit(&mut grid, room(size)).iter().filter(|band| !band.is_empty()) {
        // With fixed widths the columns line up on LaTeX's first run.
        let widths = fit::widths(&grid);
        let column = |&column: &usize| {
            let side = if table.is_numeric(column) { 'r' } else { 'l' };
            format!("w{{{side}}}{{{:.2}em}}", widths[column] as f64 * 0.5)
        };
        let columns: String = band.iter().map(column).collect();
        writeln!(
            out,
            "{{\\fontsize{{{size}}}{{{}}}\\ttfamily\\setlength{{\\tabcolsep}}{{0.5em}}",
            if is_form { size + 7 } else { size + 2 }
        )?;
        writeln!(out, "\\begin{{longtable}}{{@{{}}{columns}@{{}}}}\n\\hline")?;
        writeln!(out, "{}\\hline\n\\endhead", row(&grid[0], band))?;
        for cells in &grid[1..] {
            write!(out, "{}{}", row(cells, band), if is_form { "\\hline\n" } else { "" })?;
        }
        writeln!(out, "{}\\end{{longtable}}}}", if is_form { "" } else { "\\hline\n" })?;
    }
    Ok(())
}

/// A row of the table, as one row of LaTeX's for each of its lines.
fn row(cells: &[String], band: &[usize]) -> String {
    let mut lines: Vec<_> = band.iter().map(|&column| cells[column].lines()).collect();
    let height = lines.iter().map(|lines| lines.clone().count()).max().unwrap_or(0).max(1);
    let line = |_| {
        let cells: Vec<_> = lines.iter_mut().map(|lines| typewritten(lines.next().unwrap_or_default())).collect();
        format!("{} \\\\\n", cells.join(" & "))
    };
    (0..height).map(line).collect()
}

/// The drawing in LaTeX's own `picture` environment, whose y axis points up.
fn picture(out: &mut dyn Write, drawing: &Drawing) -> io::Result<()> {
    let scale = (PAGE.0 / drawing.width).min(PAGE.1 / drawing.height).min(0.7);
    let at = |point: Point| format!("({:.1},{:.1})", point.x, drawing.height - point.y);
    let stroke = |a: Point, b: Point, dashed: bool| {
        let (length, corner) = (a.distance(b), Point { x: a.x.min(b.x), y: a.y.max(b.y) });
        // A curve is made of dots, and TeX has memory for only so many.
        let dots = (if dashed { length / 5.0 } else { length * scale * 3.0 }).clamp(2.0, 300.0) as u32;
        match (dashed, (a.x - b.x).abs() < 0.1, (a.y - b.y).abs() < 0.1) {
            (false, true, _) => format!("\\put{}{{\\line(0,1){{{length:.1}}}}}\n", at(corner)),
            (false, _, true) => format!("\\put{}{{\\line(1,0){{{length:.1}}}}}\n", at(corner)),
            _ => format!("\\qbezier[{dots}]{}{}{}\n", at(a), at(a.toward(b, length / 2.0)), at(b)),
        }
    };
    let path = |points: &[Point], dashed| points.array_windows().map(|&[a, b]| stroke(a, b, dashed)).collect();
    let put =
        |point: Point, side: &str, text: String| format!("\\put{}{{\\makebox(0,0){side}{{{text}}}}}\n", at(point));
    let size = FONT_SIZE * scale / 9.0;
    let lettering = |text: &str| format!("\\scalebox{{{size:.3}}}{{\\strut {}}}", typewritten(&typable(text)));
    writeln!(out, "{{\\setlength{{\\unitlength}}{{{scale:.5}pt}}\\setlength{{\\fboxsep}}{{0pt}}\\ttfamily")?;
    writeln!(out, "\\begin{{picture}}({:.0},{:.0})", drawing.width, drawing.height)?;
    for mark in &drawing.marks {
        let commands: String = match *mark {
            Mark::Box { corner, width, height, .. } => {
                let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height), (0.0, 0.0)];
                path(&corners.map(|(x, y)| corner.moved(x, y)), false)
            }
            Mark::Patch { corner, width, height, colour } => {
                let [red, green, blue] = colour.map(|channel| f64::from(channel) / 255.0);
                let rule = format!("\\rule{{{width}\\unitlength}}{{{height}\\unitlength}}");
                format!(
                    "\\put{}{{\\color[rgb]{{{red:.2},{green:.2},{blue:.2}}}{rule}}}\n",
                    at(corner.moved(0.0, height))
                )
            }
            Mark::Circle { centre, radius, .. } => {
                let angles = (0..=24).map(|step| (f64::from(step) * 15.0).to_radians().sin_cos());
                path(&angles.map(|(x, y)| centre.moved(x * radius, y * radius)).collect::<Vec<_>>(), false)
            }
            Mark::Text { at: point, ref text, anchor, .. } => {
                let side = match anchor {
                    Anchor::Left => "[l]",
                    Anchor::Centre => "",
                    Anchor::Right => "[r]",
                };
                put(point, side, lettering(text))
            }
            Mark::Label { at: point, ref text } => {
                put(point, "", format!("\\colorbox{{white}}{{{}}}", lettering(text)))
            }
            Mark::Line { ref points, dashed } => path(points, dashed),
            Mark::Head([tip, left, right]) => path(&[left, tip, right], false),
        };
        out.write_all(commands.as_bytes())?;
    }
    writeln!(out, "\\end{{picture}}}}")
}

/// The symbols beyond ASCII that the standard fonts have.
pub(super) fn symbol(c: char) -> Option<&'static str> {
    Some(match c {
        'ε' => r"$\varepsilon$",
        '→' => r"$\rightarrow$",
        '←' => r"$\leftarrow$",
        '⇒' => r"$\Rightarrow$",
        '·' => r"$\cdot$",
        '•' => r"$\bullet$",
        '×' => r"$\times$",
        '′' => r"$'$",
        '≐' => r"$\doteq$",
        '∅' => r"$\emptyset$",
        '≤' => r"$\leq$",
        '≥' => r"$\geq$",
        'α' => r"$\alpha$",
        'β' => r"$\beta$",
        'γ' => r"$\gamma$",
        'δ' => r"$\delta$",
        'ζ' => r"$\zeta$",
        'η' => r"$\eta$",
        'θ' => r"$\theta$",
        'ι' => r"$\iota$",
        'κ' => r"$\kappa$",
        'λ' => r"$\lambda$",
        'μ' => r"$\mu$",
        'ν' => r"$\nu$",
        'ξ' => r"$\xi$",
        'π' => r"$\pi$",
        'ρ' => r"$\rho$",
        'σ' => r"$\sigma$",
        'τ' => r"$\tau$",
        'υ' => r"$\upsilon$",
        'φ' => r"$\varphi$",
        'χ' => r"$\chi$",
        'ψ' => r"$\psi$",
        'ω' => r"$\omega$",
        'ϵ' => r"$\epsilon$",
        'ϕ' => r"$\phi$",
        'Γ' => r"$\Gamma$",
        'Δ' => r"$\Delta$",
        'Θ' => r"$\Theta$",
        'Λ' => r"$\Lambda$",
        'Ξ' => r"$\Xi$",
        'Π' => r"$\Pi$",
        'Σ' => r"$\Sigma$",
        'Φ' => r"$\Phi$",
        'Ψ' => r"$\Psi$",
        'Ω' => r"$\Omega$",
        '≠' => r"$\neq$",
        '≡' => r"$\equiv$",
        '≈' => r"$\approx$",
        '∈' => r"$\in$",
        '∉' => r"$\notin$",
        '∪' => r"$\cup$",
        '∩' => r"$\cap$",
        '⊂' => r"$\subset$",
        '⊆' => r"$\subseteq$",
        '∧' => r"$\wedge$",
        '∨' => r"$\vee$",
        '¬' => r"$\neg$",
        '∀' => r"$\forall$",
        '∃' => r"$\exists$",
        '⊢' => r"$\vdash$",
        '±' => r"$\pm$",
        '÷' => r"$\div$",
        '∞' => r"$\infty$",
        '↑' => r"$\uparrow$",
        '↓' => r"$\downarrow$",
        '↔' => r"$\leftrightarrow$",
        '⇔' => r"$\Leftrightarrow$",
        '²' => "$^2$",
        '³' => "$^3$",
        '°' => r"$^\circ$",
        '‘' => r"\textrm{`}",
        '’' => r"\textrm{'}",
        '“' => r"\textrm{``}",
        '”' => r"\textrm{''}",
        '–' => r"\textrm{--}",
        '—' => r"\textrm{---}",
        _ => return None,
    })
}

/// Whether LaTeX can build the letter from an ASCII one and an accent.
fn is_accented(c: char) -> bool {
    ('À'..='ÿ').contains(&c) && !"Ð×Þð÷þ".contains(c)
}

/// Whether it is a Chinese character, or one of the kana, phonetic signs and full-width marks that go with them.
fn is_cjk(c: char) -> bool {
    matches!(c, '\u{3000}'..='\u{312F}' | '\u{3400}'..='\u{4DBF}' | '\u{4E00}'..='\u{9FFF}')
        || matches!(c, '\u{FE30}'..='\u{FE4F}' | '\u{FF01}'..='\u{FF5E}' | '\u{FFE0}'..='\u{FFE5}')
}

/// Spells out each character that the fonts lack.
pub(super) fn typable(text: &str) -> String {
    let mut typable = String::new();
    for c in printable(text).chars() {
        match c {
            '│' | '├' => typable.push('|'),
            '└' => typable.push('`'),
            '─' => typable.push('-'),
            '┄' => typable.push('.'),
            '…' => typable.push_str("..."),
            '⋖' => typable.push_str("<·"),
            '⋗' => typable.push_str("·>"),
            c if c.is_ascii() || is_accented(c) || is_cjk(c) || symbol(c).is_some() => typable.push(c),
            c => typable.push_str(&format!("<U+{:04X}>", u32::from(c))),
        }
    }
    typable
}

/// Makes typable text stand for itself in the typewriter font, which has every ASCII sign at its own code.
pub(super) fn typewritten(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match (c, symbol(c)) {
            (_, Some(symbol)) => escaped.push_str(symbol),
            (' ', _) => escaped.push('~'),
            ('#' | '%' | '&', _) => escaped.extend(['\\', c]),
            ('\'', _) => escaped.push_str(QUOTES[0].0),
            ('`', _) => escaped.push_str(QUOTES[1].0),
            ('\\' | '{' | '}' | '_' | '^' | '~' | '$', _) => escaped.push_str(&format!("{{\\char{}}}", u32::from(c))),
            // At the start of a row these would be read as options of the line break before it.
            ('[' | '*', _) if escaped.is_empty() => escaped.extend(['{', c, '}']),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// A title or a remark, in which words with signs in them are typewritten.
fn prose(text: &str) -> String {
    let word = |word: &str| match word.chars().all(|c| c.is_ascii_alphanumeric() || is_cjk(c) || ".,:;()'-".contains(c))
    {
        true => word.to_owned(),
        false => format!("{{\\mdseries\\ttfamily {}}}", typewritten(word)),
    };
    typable(&one_line(text)).split(' ').map(word).collect::<Vec<_>>().join(" ")
}
