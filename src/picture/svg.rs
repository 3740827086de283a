//! A picture as SVG.

use std::{collections::BTreeSet, fmt};

use super::{
    Colour, GLOW_FALLOFF, Outline, Picture, Point, Shape, scene::MAX_STILL_SIDE, xml::escape_xml,
};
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
    write_gradients(f, &picture.shapes)?;
    for shapes in picture.shapes.chunk_by(share_a_path) {
        write!(f, r#"<path stroke="none""#)?;
        write_fill(f, &shapes[0], picture.night_room.is_some())?;
        write!(f, r#" d=""#)?;
        for shape in shapes {
            write_path_data(f, &shape.outline)?;
        }
        writeln!(f, r#""/>"#)?;
    }
    writeln!(f, "</svg>")
}

/// Returns a colour as six hexadecimal digits.
fn digits([red, green, blue]: Colour) -> String {
    format!("{red:02x}{green:02x}{blue:02x}")
}

/// Writes a gradient of radius 1 for each colour of glow among some shapes.
fn write_gradients(f: &mut fmt::Formatter<'_>, shapes: &[Shape]) -> fmt::Result {
    let glows = shapes.iter().filter(|shape| matches!(shape.outline, Outline::Glow { .. }));
    for colour in glows.map(|shape| digits(shape.colour)).collect::<BTreeSet<_>>() {
        write!(f, r#"<defs><radialGradient id="glow-{colour}" gradientUnits="userSpaceOnUse""#)?;
        write!(f, r#" cx="0" cy="0" r="1">"#)?;
        for (at, strength) in GLOW_FALLOFF {
            write!(
                f,
                r##"<stop offset="{at}" stop-color="#{colour}" stop-opacity="{strength}"/>"##
            )?;
        }
        writeln!(f, "</radialGradient></defs>")?;
    }
    Ok(())
}

/// Writes the attributes that fill a shape. `is_tiled` keeps rectangles crisp, so that no seam
/// shows between those of neighbouring cells.
fn write_fill(f: &mut fmt::Formatter<'_>, shape: &Shape, is_tiled: bool) -> fmt::Result {
    let colour = digits(shape.colour);
    if let Outline::Glow { centre, radius, .. } = shape.outline {
        let [x, y] = centre.map(rounded);
        write!(f, r#" fill="url(#glow-{colour})""#)?;
        write!(f, r#" transform="translate({x} {y}) scale({})""#, rounded(radius))?;
    } else {
        write!(f, r##" fill="#{colour}""##)?;
    }
    if shape.opacity < 1.0 {
        write!(f, r#" fill-opacity="{}""#, rounded(shape.opacity))?;
    }
    if is_tiled && matches!(shape.outline, Outline::Rectangle(..)) {
        write!(f, r#" shape-rendering="crispEdges""#)?;
    }
    Ok(())
}

/// Returns whether two shapes in a row go into one path. Rectangles of one colour do, so that no
/// seam shows between them.
fn share_a_path(a: &Shape, b: &Shape) -> bool {
    let is_rectangle = |shape: &Shape| matches!(shape.outline, Outline::Rectangle(..));
    (a.colour, a.opacity) == (b.colour, b.opacity) && is_rectangle(a) && is_rectangle(b)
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
        Outline::Polygon(ref corners) => write_polygon(f, corners.iter().copied()),
        Outline::Glow { centre, radius, ref rim } => {
            // The path is in the units of its gradient.
            let in_radii = |&[x, y]: &Point| [(x - centre[0]) / radius, (y - centre[1]) / radius];
            write_polygon(f, rim.iter().map(in_radii))
        }
    }
}

/// Writes the commands that trace a polygon.
fn write_polygon(f: &mut fmt::Formatter<'_>, corners: impl Iterator<Item = Point>) -> fmt::Result {
    let corners: Vec<String> =
        corners.map(|[x, y]| format!("{} {}", rounded(x), rounded(y))).collect();
    write!(f, "M{}z", corners.join("L"))
}

/// Rounds a number to three decimal places, which drops the digits that are only rounding error.
fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}
