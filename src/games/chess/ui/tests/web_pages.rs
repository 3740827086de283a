//! What a position's web page holds.

use crate::app::tests::driver::Driver;

#[test]
fn a_page_has_the_position_and_none_of_its_tags() {
    let fen = "8/8/8/4k3/8/8/8/R3K3 w - - 0 1";
    let tags = r#"[("White", "Ada Quintero"), ("WhiteFideId", "30412877")]"#;
    let mut app = Driver::with_fields(&format!(r#"game: "chess", fen: "{fen}", tags: {tags}"#));
    let (html, bundle) = app.exported_page();
    assert!(bundle.levels[0].contains(fen), "{}", bundle.levels[0]);
    for text in [&html, &bundle.levels[0]] {
        assert_eq!(text.find("Ada Quintero"), None);
        assert_eq!(text.find("30412877"), None);
    }
}
