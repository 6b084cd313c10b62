//! A picture in a paragraph.

use std::sync::Arc;

use super::PAGE;
use super::package::Package;
use crate::markup::Image;
use crate::render::drawing::Drawing;
use crate::render::photo;
use crate::render::svg::escape;

/// The size on paper of a pixel and of a unit of a drawing, in points.
const PIXEL: f64 = 0.75;
const UNIT: f64 = 0.7;
/// How many of Word's units make a point, and how many a degree.
const IN_POINT: f64 = 12_700.0;
const IN_DEGREE: u32 = 60_000;

pub(super) struct Picture {
    bytes: Arc<[u8]>,
    kind: &'static str,
    /// In points, before it is turned or shrunk.
    size: (f64, f64),
    /// How far it is turned, clockwise.
    degrees: u32,
    description: String,
}

impl Picture {
    pub(super) fn of_drawing(drawing: &Drawing, png: Arc<[u8]>, description: String) -> Self {
        Self { bytes: png, kind: "png", size: (drawing.width * UNIT, drawing.height * UNIT), degrees: 0, description }
    }

    /// Some programs would turn a photograph themselves. So that none does it twice, it loses its own word on that.
    pub(super) fn of_image(image: &Image) -> Self {
        let (degrees, bytes) = match photo::turn(&image.bytes) {
            Some(turn) => {
                (turn.degrees, [&image.bytes[..turn.segment.start], &image.bytes[turn.segment.end..]].concat().into())
            }
            None => (0, Arc::clone(&image.bytes)),
        };
        let size = (image.size.0 as f64 * PIXEL, image.size.1 as f64 * PIXEL);
        Self { bytes, kind: image.kind, size, degrees, description: image.description.clone() }
    }

    /// Puts the file in the package, and gives the run that shows it no larger than the page.
    pub(super) fn run(self, package: &mut Package) -> String {
        let (width, height) = self.size;
        let (across, down) = if self.degrees.is_multiple_of(180) { (width, height) } else { (height, width) };
        let scale = (PAGE.0 / across).min(PAGE.1 / down).min(1.0) * IN_POINT;
        let extent = format!("cx=\"{:.0}\" cy=\"{:.0}\"", width * scale, height * scale);
        let rotation = self.degrees * IN_DEGREE;
        let number = package.add_image(self.bytes, self.kind);
        let names = format!("id=\"{number}\" name=\"image{number}\" descr=\"{}\"", escape(&self.description));
        format!(
            "<w:r><w:drawing><wp:inline distT=\"0\" distB=\"0\" distL=\"0\" distR=\"0\"><wp:extent {extent}/>\
             <wp:docPr {names}/>\
             <wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect=\"1\"/></wp:cNvGraphicFramePr>\
             <a:graphic><a:graphicData uri=\"http://schemas.openxmlformats.org/drawingml/2006/picture\"><pic:pic>\
             <pic:nvPicPr><pic:cNvPr {names}/><pic:cNvPicPr/></pic:nvPicPr>\
             <pic:blipFill><a:blip r:embed=\"image{number}\"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>\
             <pic:spPr><a:xfrm rot=\"{rotation}\"><a:off x=\"0\" y=\"0\"/><a:ext {extent}/></a:xfrm>\
             <a:prstGeom prst=\"rect\"><a:avLst/></a:prstGeom></pic:spPr>\
             </pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
        )
    }
}
