//! The zip file around a document's body: its styles, the numbering of its lists, its images, and the lists of those.

use std::io::{self, Cursor, Write};
use std::sync::Arc;

use sicpas_base::text::Encoding;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use super::text::INDENT;
use crate::render::svg::escape;

const STYLES: &str = include_str!("styles.xml");
const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const WORD: &str = "xmlns:w=\"http://schemas.openxmlformats.org/wordprocessingml/2006/main\"";

/// An A4 sheet with margins of 19 mm, and the footer.
const SECTION: &str = r#"<w:sectPr><w:footerReference w:type="default" r:id="footer"/><w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1080" w:right="1080" w:bottom="1200" w:left="1080" w:header="540" w:footer="540" w:gutter="0"/></w:sectPr>"#;
/// The number of the page.
const FOOTER: &str = r#"<w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr><w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple></w:p>"#;
/// Without this, Word opens a document as one of 2007.
const SETTINGS: &str = r#"<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>"#;

/// What is to stand in for the typewriter font on a machine that lacks it.
const FONTS: &str = r#"<w:font w:name="Consolas"><w:altName w:val="Courier New"/><w:family w:val="modern"/><w:pitch w:val="fixed"/></w:font>"#;

/// What the body refers to.
#[derive(Default)]
pub(super) struct Package {
    pub(super) title: String,
    /// Each with its kind.
    images: Vec<(Arc<[u8]>, &'static str)>,
    links: Vec<String>,
    /// Each list's first number, if it has numbers, and its level.
    lists: Vec<(Option<u64>, usize)>,
}

impl Package {
    /// Gives the number N of the relationship `imageN`.
    pub(super) fn add_image(&mut self, bytes: Arc<[u8]>, kind: &'static str) -> usize {
        self.images.push((bytes, kind));
        self.images.len()
    }

    /// Gives the name of the relationship.
    pub(super) fn add_link(&mut self, address: &str) -> String {
        self.links.push(address.replace(' ', "%20"));
        format!("link{}", self.links.len())
    }

    /// Gives the number by which its items know it.
    pub(super) fn add_list(&mut self, first: Option<u64>, level: usize) -> usize {
        self.lists.push((first, level));
        self.lists.len()
    }

    pub(super) fn zip(&self, body: &str) -> io::Result<Vec<u8>> {
        let document = format!(
            "<w:document {WORD} xmlns:r=\"{SCHEMAS}/officeDocument/2006/relationships\" \
             xmlns:wp=\"{SCHEMAS}/drawingml/2006/wordprocessingDrawing\" xmlns:a=\"{SCHEMAS}/drawingml/2006/main\" \
             xmlns:pic=\"{SCHEMAS}/drawingml/2006/picture\"><w:body>{}{SECTION}</w:body></w:document>",
            if body.is_empty() { "<w:p/>" } else { body }
        );
        let properties = format!(
            "<cp:coreProperties xmlns:cp=\"{SCHEMAS}/package/2006/metadata/core-properties\" \
             xmlns:dc=\"http://purl.org/dc/elements/1.1/\"><dc:title>{}</dc:title></cp:coreProperties>",
            escape(&self.title)
        );
        let (font, language) = east_asian(body);
        let main =
            relationship("document", "officeDocument/2006/relationships/officeDocument", "word/document.xml", "");
        let core = relationship("core", "package/2006/relationships/metadata/core-properties", "docProps/core.xml", "");
        let parts = [
            ("[Content_Types].xml", content_types()),
            ("_rels/.rels", relationships(&(main + &core))),
            ("word/document.xml", document),
            ("word/_rels/document.xml.rels", self.relationships()),
            ("word/styles.xml", STYLES.replace("{font}", font).replace("{language}", language)),
            ("word/numbering.xml", self.numbering()),
            ("word/settings.xml", format!("<w:settings {WORD}>{SETTINGS}</w:settings>")),
            ("word/fontTable.xml", format!("<w:fonts {WORD}>{FONTS}</w:fonts>")),
            ("word/footer.xml", format!("<w:ftr {WORD}>{FOOTER}</w:ftr>")),
            ("docProps/core.xml", properties),
        ];
        // With the time of day in it, no two files would be alike.
        let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, xml) in parts {
            zip.start_file(name, options.compression_level(Some(2)))?;
            zip.write_all(DECLARATION.as_bytes())?;
            zip.write_all(xml.as_bytes())?;
        }
        for (number, (bytes, kind)) in (1..).zip(&self.images) {
            zip.start_file(
                format!("word/media/image{number}.{kind}"),
                options.compression_method(CompressionMethod::Stored),
            )?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    fn relationships(&self) -> String {
        let of_kind = |kind: &str| format!("officeDocument/2006/relationships/{kind}");
        let mut list = String::new();
        for part in ["styles", "numbering", "settings", "fontTable", "footer"] {
            list += &relationship(part, &of_kind(part), &format!("{part}.xml"), "");
        }
        for (number, (_, kind)) in (1..).zip(&self.images) {
            list +=
                &relationship(&format!("image{number}"), &of_kind("image"), &format!("media/image{number}.{kind}"), "");
        }
        for (number, address) in (1..).zip(&self.links) {
            list += &relationship(&format!("link{number}"), &of_kind("hyperlink"), address, " TargetMode=\"External\"");
        }
        relationships(&list)
    }

    /// Each list has a definition of its own, so that it counts from its own first number.
    fn numbering(&self) -> String {
        let mut definitions = String::new();
        let mut uses = String::new();
        for (number, &(first, own_level)) in (1..).zip(&self.lists) {
            definitions += &format!("<w:abstractNum w:abstractNumId=\"{number}\">");
            for level in 0..=own_level {
                let (format, text) = if first.is_some() {
                    ("decimal", format!("%{}.", level + 1))
                } else {
                    ("bullet", "•".to_owned())
                };
                definitions += &format!(
                    "<w:lvl w:ilvl=\"{level}\"><w:start w:val=\"{}\"/><w:numFmt w:val=\"{format}\"/>\
                     <w:lvlText w:val=\"{text}\"/><w:lvlJc w:val=\"left\"/>\
                     <w:pPr><w:ind w:left=\"{}\" w:hanging=\"{INDENT}\"/></w:pPr></w:lvl>",
                    first.unwrap_or(1),
                    (level + 1) * INDENT
                );
            }
            definitions += "</w:abstractNum>";
            uses += &format!("<w:num w:numId=\"{number}\"><w:abstractNumId w:val=\"{number}\"/></w:num>");
        }
        format!("<w:numbering {WORD}>{definitions}{uses}</w:numbering>")
    }
}

fn relationship(name: &str, kind: &str, target: &str, mode: &str) -> String {
    format!("<Relationship Id=\"{name}\" Type=\"{SCHEMAS}/{kind}\" Target=\"{}\"{mode}/>", escape(target))
}

fn relationships(list: &str) -> String {
    format!("<Relationships xmlns=\"{SCHEMAS}/package/2006/relationships\">{list}</Relationships>")
}

fn content_types() -> String {
    let office = "application/vnd.openxmlformats";
    let mut types = format!(
        "<Default Extension=\"rels\" ContentType=\"{office}-package.relationships+xml\"/>\
         <Default Extension=\"xml\" ContentType=\"application/xml\"/>"
    );
    for kind in ["png", "jpeg", "gif"] {
        types += &format!("<Default Extension=\"{kind}\" ContentType=\"image/{kind}\"/>");
    }
    for part in ["document", "styles", "numbering", "settings", "fontTable", "footer"] {
        let kind = if part == "document" { "document.main" } else { part };
        types += &format!(
            "<Override PartName=\"/word/{part}.xml\" ContentType=\"{office}-officedocument.wordprocessingml.{kind}+xml\"/>"
        );
    }
    format!(
        "<Types xmlns=\"{SCHEMAS}/package/2006/content-types\">{types}\
         <Override PartName=\"/docProps/core.xml\" ContentType=\"{office}-package.core-properties+xml\"/></Types>"
    )
}

/// The font that Word has for the East Asian script of a text, and the language. Chinese that Big5 can hold is traditional.
fn east_asian(text: &str) -> (&'static str, &'static str) {
    let han: String = text.chars().filter(|c| ('\u{4E00}'..='\u{9FFF}').contains(c)).collect();
    if text.contains(|c| ('가'..='힣').contains(&c)) {
        ("Malgun Gothic", "ko-KR")
    } else if text.contains(|c| ('ぁ'..='ゖ').contains(&c)) {
        ("Yu Gothic", "ja-JP")
    } else if Encoding::named("big5").is_some_and(|big5| big5.encode(&han).is_ok()) {
        ("PMingLiU", "zh-TW")
    } else {
        ("SimSun", "zh-CN")
    }
}
