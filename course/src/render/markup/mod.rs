//! An author's [`markup`](crate::markup) in each format that is text.

pub(super) mod html;
pub(super) mod latex;
pub(super) mod markdown;

use base64::prelude::{BASE64_STANDARD, Engine as _};

use crate::markup::Image;

/// An address that holds the image itself.
fn data_address(image: &Image) -> String {
    format!("data:image/{};base64,{}", image.kind, BASE64_STANDARD.encode(&image.bytes))
}
