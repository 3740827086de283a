//! A picture as SVG.

use std::fmt;

use super::{Outline, Picture, Shape, scene::MAX_STILL_SIDE, xml::escape_xml};
use crate::grid::Size;

impl Picture {
    /// Returns the picture as an SVG file, whose units are cells.
    pub fn svg(&self) -> String {
        fmt::from_fn(|f| write_document(f, self)).to_string()
    }
}

/// Writes the whole file.
fn write_document(f: &mut fmt::Formatter<'_>, picture: &Picture) -> fmt::Result {
    let Size { width, height } = picture.size;
    let scale = picture.scale_within(MAX_STILL_SIDE) as i32;
    writeln!(f, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}""#)?;
    writeln!(f, r#" width="{}" height="{}">"#, width * scale, height * scale)?;
    writeln!(f, "<title>{}</title>", escape_xml(&picture.title))?;
    writeln!(f, "<desc>{}</desc>", escape_xml(&picture.description))?;
    for shapes in picture.shapes.chunk_by(share_a_path) {
        let [red, green, blue] = shapes[0].colour;
        write!(f, r##"<path stroke="none" fill="#{red:02x}{green:02x}{blue:02x}" d=""##)?;
        for shape in shapes {
            write_path_data(f, &shape.outline)?;
        }
        writeln!(f, r#""/>"#)?;
    }
    writeln!(f, "</svg>")
}

/// Returns whether two shapes in a row go into one path. Rectangles of one colour do, so that no
/// seam shows between them.
fn share_a_path(a: &Shape, b: &Shape) -> bool {
    let is_rectangle = |shape: &Shape| matches!(shape.outline, Outline::Rectangle(..));
    a.colour == b.colour && is_rectangle(a) && is_rectangle(b)
}

/// Writes the commands that trace an outline, as a closed part of a path.
fn write_path_data(f: &mut fmt::Formatter<'_>, outline: &Outline) -> fmt::Result {
    match *outline {
        Outline::Rectangle(min, max) => {
            let [left, top] = min.map(rounded);
            let [right, bottom] = max.map(rounded);
            write!(f, "M{left} {top}H{right}V{bottom}H{left}z")
        }
        Outline::Circle([x, y], radius) => {
            let diameter = rounded(2.0 * radius);
            // A path has no circle, so it takes two arcs. The zeros are an arc's rotation and
            // flags.
            let half_circle = format!("a{0} {0} 0 0 0", rounded(radius));
            write!(f, "M{} {}", rounded(x - radius), rounded(y))?;
            write!(f, "{half_circle} {diameter} 0{half_circle} -{diameter} 0z")
        }
        Outline::Polygon(ref corners) => {
            let corners: Vec<String> =
                corners.iter().map(|&[x, y]| format!("{} {}", rounded(x), rounded(y))).collect();
            write!(f, "M{}z", corners.join("L"))
        }
    }
}

/// Rounds a number to three decimal places, which drops the digits that are only rounding error.
fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}
