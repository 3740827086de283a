//! A picture as SVG.

use std::fmt::Write as _;

use super::{Outline, Picture, xml::as_xml};
use crate::grid::Size;

/// Without the digits that only rounding put there.
fn short(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}

impl Picture {
    pub fn svg(&self) -> String {
        let (Size { width, height }, scale) = (self.size, self.scale_for(2048) as i32);
        let mut svg = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{}\" height=\"{}\">\n<title>{}</title>\n<desc>{}</desc>\n",
            width * scale,
            height * scale,
            as_xml(&self.title),
            as_xml(&self.description),
        );
        let is_block = |outline: &Outline| matches!(outline, Outline::Rectangle(..));
        // Neighbouring rectangles are one path, so that no seam shows between them.
        for shapes in self
            .shapes
            .chunk_by(|a, b| a.colour == b.colour && is_block(&a.outline) && is_block(&b.outline))
        {
            let [red, green, blue] = shapes[0].colour;
            _ = write!(svg, "<path stroke=\"none\" fill=\"#{red:02x}{green:02x}{blue:02x}\" d=\"");
            for shape in shapes {
                _ = match &shape.outline {
                    &Outline::Rectangle(min, max) => {
                        let ([left, top], [right, bottom]) = (min.map(short), max.map(short));
                        write!(svg, "M{left} {top}H{right}V{bottom}H{left}z")
                    }
                    &Outline::Circle([x, y], radius) => {
                        let [left, y, radius, across] =
                            [x - radius, y, radius, 2.0 * radius].map(short);
                        write!(
                            svg,
                            "M{left} {y}a{radius} {radius} 0 0 0 {across} 0a{radius} {radius} 0 0 0 -{across} 0z"
                        )
                    }
                    Outline::Polygon(points) => {
                        let points: Vec<String> = points
                            .iter()
                            .map(|&[x, y]| format!("{} {}", short(x), short(y)))
                            .collect();
                        write!(svg, "M{}z", points.join("L"))
                    }
                };
            }
            svg += "\"/>\n";
        }
        svg + "</svg>\n"
    }
}
