//! Maps that are too large or too deep, refused with the name of the limit.

use std::io::Write;

use base64::{Engine as _, prelude::BASE64_STANDARD};
use flate2::{Compression, write::ZlibEncoder};

use super::*;

#[test]
fn too_large_a_room_is_refused() {
    for text in [
        "#".repeat(1025),
        "#.\n".repeat(1025),
        "1,0,".repeat(513),
        "1,0\n".repeat(5000),
        TMX.replace("\"12\"", "\"99999\""),
    ] {
        assert_refused(text, "1024 × 1024");
    }
}

#[test]
fn too_deep_nesting_is_refused() {
    assert_refused(format!("<map>{}", "<group>".repeat(64)), "limit of 64");
    assert_refused(format!("{{\"layers\":{}", "[".repeat(64)), "limit of 64");
}

#[test]
fn chunks_that_are_too_far_apart_are_refused() {
    let far_apart =
        [i32::MIN, i32::MAX].map(|x| json!({"x": x, "y": 0, "width": 1, "height": 1, "data": [1]}));
    assert_refused(tmj(|map| map["layers"][0]["chunks"] = json!(far_apart)), "1024 × 1024");
}

#[test]
fn a_layer_that_unpacks_to_too_much_is_refused() {
    // A megabyte of zeros, packed once and repeated, which a flush makes legal.
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    let mut pack_a_megabyte = || {
        packer.write_all(&[0; 1 << 20]).unwrap();
        packer.flush().unwrap();
        packer.get_ref().clone()
    };
    let first = pack_a_megabyte();
    let both = pack_a_megabyte();
    let second = &both[first.len()..];
    let data = BASE64_STANDARD.encode([first, second.repeat(70)].concat());
    let layer = json!({
        "type": "tilelayer", "width": 12, "height": 12,
        "encoding": "base64", "compression": "zlib", "data": data,
    });
    assert_refused(tmj(|map| map["layers"][0] = layer), "limit of 64 MiB");
}
