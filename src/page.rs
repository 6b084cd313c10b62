//! The workbench's page, as `build.rs` has put it into the program: what `web/build` made, or else its plain sources.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;
use sicpas_base::Locale;

/// The name and the bytes of each file.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

const INDEX: &str = "index.html";
/// The engine, in a small build for the first screens and a whole one.
const MODULES: [&str; 2] = ["first.bin", "whole.bin"];
/// The place in the page that says where its engine is. As it stands, that is in the modules beside it.
const ENGINE: &str = "<!-- engine -->";
/// For each language but English, the name of its file and the page's own texts.
const TRANSLATIONS: [(Locale, &str, &str); 2] = [
    (Locale::Traditional, "zh-TW.bin", include_str!("../web/messages/zh-TW.json")),
    (Locale::Simplified, "zh-CN.bin", include_str!("../web/messages/zh-CN.json")),
];

pub(crate) fn file(name: &str) -> Option<&'static [u8]> {
    FILES.iter().find(|(known, _)| *known == name).map(|&(_, bytes)| bytes)
}

/// The file of a language, if that is what a name is: the texts of the page and of the engine, as JSON in gzip.
pub(crate) fn translation(name: &str) -> Option<Vec<u8>> {
    let (locale, _, page) = TRANSLATIONS.into_iter().find(|&(_, known, _)| known == name)?;
    let of_libraries = locale.translations().iter().filter(|it| it.package != env!("CARGO_PKG_NAME"));
    let engine = json!(of_libraries.collect::<Vec<_>>());
    let mut compressed = GzEncoder::new(Vec::new(), Compression::default());
    compressed.write_all(format!(r#"{{"page":{page},"engine":{engine}}}"#).as_bytes()).ok()?;
    compressed.finish().ok()
}

/// The files that the page fetches when it needs them. There are none in a build without the modules.
fn parts() -> Option<Vec<(&'static str, Vec<u8>)>> {
    let modules = MODULES.into_iter().map(|name| Some((name, file(name)?.to_vec())));
    let translations = TRANSLATIONS.into_iter().map(|(_, name, _)| Some((name, translation(name)?)));
    modules.chain(translations).collect()
}

fn index_with(engine: &str) -> String {
    String::from_utf8_lossy(file(INDEX).unwrap_or_default()).replacen(ENGINE, engine, 1)
}

/// The page that asks `sicpas serve`, with the language that the command was given.
pub(crate) fn for_server(locale: Option<Locale>) -> String {
    index_with(&format!(r#"<meta name="sicpas-server" content="{}">"#, locale.map_or("", Locale::tag)))
}

/// The files for a web space, the page itself last.
pub(crate) fn site() -> Option<Vec<(&'static str, Vec<u8>)>> {
    let mut files = parts()?;
    files.push((INDEX, file(INDEX)?.to_vec()));
    Some(files)
}

/// The page with its modules and its translations inside.
pub(crate) fn in_one_file() -> Option<String> {
    let element = |(name, bytes): (&str, Vec<u8>)| {
        let base64 = BASE64_STANDARD.encode(bytes);
        format!("<script type=\"application/octet-stream\" id=\"{name}\">{base64}</script>\n")
    };
    Some(index_with(&parts()?.into_iter().map(element).collect::<String>()))
}

/// Whether some bytes are a page that `site` has written, in this release or another.
pub(crate) fn is_own(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]).contains(r#"<meta name="generator" content="sicpas">"#)
}
