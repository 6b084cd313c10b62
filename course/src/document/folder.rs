//! The files that a document may read: those in its own folder, and in the folders inside that.

use std::cell::Cell;
use std::path::{Component, Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use imagesize::ImageType;
use percent_encoding::percent_decode_str;
use sicpas_base::text::Hint;
use sicpas_base::{Message, Source, message};

use crate::failure::{Failure, Outcome};
use crate::markup::Image;
use crate::source::{self, Language, Unit};

/// The most that a document may read, a file being counted each time that it is named.
const MOST_MIB: usize = 64;

/// Where a document lies. The paths that it is given are relative, and have no `..`.
pub trait Folder {
    /// The bytes of a file, or nothing if there is none. It must refuse a link that leads out of the folder.
    fn read(&self, path: &Path) -> Option<Outcome<Vec<u8>>>;

    /// The files in a folder, or nothing if the path is not one.
    fn list(&self, path: &Path) -> Option<Vec<PathBuf>>;

    /// The path by which the output can refer to a file. With none, the output has to hold the file itself.
    fn seen_from_output(&self, path: &Path) -> Option<PathBuf>;

    /// How to decode a text that is not UTF-8.
    fn hint(&self) -> &Hint;
}

/// Reads from a folder, and from nowhere else.
pub(super) struct Reader<'a> {
    folder: &'a dyn Folder,
    bytes_read: Cell<usize>,
}

/// A path as a [`Folder`] takes it. Windows' way of writing one is understood everywhere.
fn inside(name: &str) -> Outcome<PathBuf> {
    let outside = || Failure::input(message!("outside-folder", name)).with_help(message!("outside-folder.help"));
    if name.contains(':') || name.starts_with("~/") {
        return Err(outside());
    }
    let mut path = PathBuf::new();
    for component in Path::new(&name.replace('\\', "/")).components() {
        match component {
            Component::Normal(step) => path.push(step),
            Component::CurDir => {}
            Component::ParentDir if path.pop() => {}
            Component::ParentDir | Component::RootDir | Component::Prefix(_) => return Err(outside()),
        }
    }
    Ok(path)
}

impl<'a> Reader<'a> {
    pub(super) fn new(folder: &'a dyn Folder) -> Self {
        Self { folder, bytes_read: Cell::new(0) }
    }

    pub(super) fn hint(&self) -> &Hint {
        self.folder.hint()
    }

    /// The bytes of a file, if there is one.
    pub(super) fn find(&self, name: &str) -> Outcome<Option<Vec<u8>>> {
        let Some(bytes) = self.folder.read(&inside(name)?).transpose()? else { return Ok(None) };
        source::within_limit(Message::verbatim(name), bytes.len())?;
        self.bytes_read.update(|before| before + bytes.len());
        if self.bytes_read.get() > MOST_MIB << 20 {
            return Err(Failure::input(message!("document-reads-too-much", most = MOST_MIB)));
        }
        Ok(Some(bytes))
    }

    pub(super) fn bytes(&self, name: &str) -> Outcome<Vec<u8>> {
        self.find(name)?.ok_or_else(|| Failure::input(message!("not-in-folder", name)))
    }

    pub(super) fn text(&self, name: &str) -> Outcome<Source> {
        source::decode(name, &self.bytes(name)?, self.hint())
    }

    /// A program in the language of its extension, or else in `otherwise`.
    pub(super) fn program(&self, name: &str, otherwise: Option<Language>) -> Outcome<Unit> {
        let bytes = self.bytes(name)?;
        match Language::of(name.as_ref()).or(otherwise) {
            Some(Language::Pcode) => Unit::of_pcode(name, &bytes, self.hint()),
            Some(language) => Ok(self.unit(language, source::decode(&name.replace('\\', "/"), &bytes, self.hint())?)),
            None => Err(Failure::input(message!("block-language-unclear", name))),
        }
    }

    /// A program with the files that it includes.
    pub(super) fn unit(&self, language: Language, source: Source) -> Unit {
        let read = |path: &Path| {
            let name = path.to_string_lossy();
            Some(self.find(&name).transpose()?.and_then(|bytes| source::decode(&name, &bytes, self.hint())))
        };
        Unit::including(language, source, &read)
    }

    /// A library: one file, or the object and assembly files of a folder in the order of their names.
    pub(super) fn library(&self, name: &str) -> Outcome<Vec<Unit>> {
        let Some(mut members) = self.folder.list(&inside(name)?) else {
            return Ok(vec![self.program(name, Some(Language::Object))?]);
        };
        members.retain(|file| matches!(Language::of(file), Some(Language::Object | Language::Assembly)));
        members.sort();
        members.iter().map(|file| self.program(&file.to_string_lossy(), None)).collect()
    }

    /// The image at an address, which is a path or else the image itself.
    pub(super) fn image(&self, address: &str, description: String) -> Outcome<Image> {
        let (name, path, bytes) = match address.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,")) {
            Some((kind, data)) => (kind.to_owned(), None, BASE64_STANDARD.decode(data).unwrap_or_default()),
            None => {
                let name = percent_decode_str(address).decode_utf8_lossy().into_owned();
                let path =
                    self.folder.seen_from_output(&inside(&name)?).map(|it| it.to_string_lossy().replace('\\', "/"));
                let bytes = self.bytes(&name)?;
                (name, path, bytes)
            }
        };
        let no_image = || Failure::input(message!("not-an-image", name)).with_help(message!("not-an-image.help"));
        let kind = match imagesize::image_type(&bytes) {
            Ok(ImageType::Png) => "png",
            Ok(ImageType::Jpeg) => "jpeg",
            Ok(ImageType::Gif) => "gif",
            _ => return Err(no_image()),
        };
        let size =
            imagesize::blob_size(&bytes).ok().filter(|size| size.width > 0 && size.height > 0).ok_or_else(no_image)?;
        Ok(Image { description, path, kind, size: (size.width, size.height), bytes: bytes.into() })
    }
}
