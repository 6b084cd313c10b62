//! The workbench's page, as `build.rs` has put it into the program: what `web/build` made, or else its plain sources.

use base64::prelude::{BASE64_STANDARD, Engine as _};

/// The name and the bytes of each file.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

const INDEX: &str = "index.html";
/// The engine, in a small build for the first screens and a whole one.
const MODULES: [&str; 2] = ["first.bin", "whole.bin"];
/// The place in the page that says where its engine is. As it stands, that is in the modules beside it.
const ENGINE: &str = "<!-- engine -->";

pub(crate) fn file(name: &str) -> Option<&'static [u8]> {
    FILES.iter().find(|(known, _)| *known == name).map(|&(_, bytes)| bytes)
}

fn index_with(engine: &str) -> String {
    String::from_utf8_lossy(file(INDEX).unwrap_or_default()).replacen(ENGINE, engine, 1)
}

/// The page that asks `sicpas serve`.
pub(crate) fn for_server() -> String {
    index_with(r#"<meta name="sicpas-server">"#)
}

/// The files for a web space, the page itself last. There are none in a build without the modules.
pub(crate) fn site() -> Option<Vec<(&'static str, &'static [u8])>> {
    MODULES.into_iter().chain([INDEX]).map(|name| Some((name, file(name)?))).collect()
}

/// The page with its modules inside.
pub(crate) fn in_one_file() -> Option<String> {
    let element = |name| {
        let base64 = BASE64_STANDARD.encode(file(name)?);
        Some(format!("<script type=\"application/x-xz\" id=\"{name}\">{base64}</script>\n"))
    };
    Some(index_with(&MODULES.into_iter().map(element).collect::<Option<String>>()?))
}

/// Whether some bytes are a page that `site` has written, in this release or another.
pub(crate) fn is_own(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]).contains(r#"<meta name="generator" content="sicpas">"#)
}
