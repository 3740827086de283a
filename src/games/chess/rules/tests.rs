//! Tests of the rules, and a way to play moves that the bot's tests share.

use super::{
    Language::{English, Spanish},
    *,
};

/// The starting position of standard chess.
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// Returns the state after some moves, or the first error on the way.
fn played_in(fen: &str, moves: &str, language: Language) -> Result<State, String> {
    let position = Position::from_fen(fen).map_err(|cause| cause.text())?;
    let mut state = State::new(&position).map_err(|errors| errors.to_string())?;
    for word in moves.split_whitespace() {
        let input = Input::parse(word, language).map_err(|cause| cause.text())?;
        state.step(input).map_err(|refusal| refusal.to_string())?;
    }
    Ok(state)
}

/// Returns the state after some moves in English letters, or the first error on the way.
pub(crate) fn played(fen: &str, moves: &str) -> Result<State, String> {
    played_in(fen, moves, English)
}

/// Returns the FENs of the published perft cases, each with its counts from depth 1 up.
fn perft_cases() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("../../../../tests/cases/perft.txt").lines();
    lines.map(|line| line.split_once(';').unwrap())
}

#[test]
fn a_fen_is_written_as_it_was_read() {
    for (fen, _) in perft_cases() {
        assert_eq!(Position::from_fen(fen).unwrap().to_string(), fen);
    }
}

#[test]
fn perft_through_notation_and_steps_matches_the_published_counts() {
    for (fen, counts) in perft_cases() {
        let counts = counts.split_whitespace().map(|count| count.parse::<usize>().unwrap());
        for (count, depth) in counts.zip(1..).filter(|&(count, _)| count < 100_000) {
            assert_eq!(played(fen, "").unwrap().perft(depth), count, "{fen}");
        }
    }
}

#[test]
fn every_ending_is_found() {
    for (fen, moves, ending) in [
        (START, "f3 e5 g4 Qh4#", "Black wins by checkmate"),
        (START, "e4 1-0", "White wins by resignation"),
        (START, "e4 1/2-1/2", "Drawn by agreement"),
        (START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "Drawn by threefold repetition"),
        // No pawn can take on e3, so the position after e4 is the first of the three.
        (START, "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1", "Drawn by threefold repetition"),
        ("7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", "Drawn by stalemate"),
        ("4k3/8/8/8/8/8/3r4/2B1K3 w", "Bxd2", "Drawn, as neither side has the pieces to mate"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2", "Drawn by the fifty-move rule"),
        ("4k3/8/4K3/8/8/8/8/R7 w - - 99 80", "Ra8", "White wins by checkmate"),
    ] {
        let before = moves.rsplit_once(' ').map_or("", |(before, _)| before);
        assert_eq!(played(fen, before).unwrap().ending(), None, "{moves}");
        assert_eq!(played(fen, moves).unwrap().ending().unwrap().message(), ending);
    }
}

#[test]
fn bishops_on_both_colours_are_not_dead_material() {
    assert_eq!(played("2b1k3/8/8/8/8/8/8/2B1K3 w", "").unwrap().result(), "*");
}

#[test]
fn a_game_may_go_on_past_a_repetition() {
    assert_eq!(played(START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4").unwrap().result(), "*");
}

#[test]
fn an_illegal_move_says_why() {
    for (fen, moves, cause) in [
        (START, "Bc4", "the bishop on f1 is blocked by the pawn on e2"),
        (START, "e5", "no pawn of White's can reach e5"),
        (START, "e2d3", "a pawn moves diagonally only to capture, and d3 is empty"),
        (START, "e4 e5 e5", "the pawn on e4 is blocked by the pawn on e5"),
        (START, "Nd2", "the pawn on d2 is White's own"),
        (START, "g1g3", "a knight does not move from g1 to g3"),
        (START, "e7e5", "the pawn on e7 is Black's, and it is White's move"),
        (START, "d4 e6 Nc3 Bb4 Ne4", "the king would be in check from the bishop on b4"),
        (START, "d4 d5 Nf3 e6 Nd2", "the knights on b1 and f3 can each go to d2; say which"),
        (START, "O-O", "White cannot castle kingside: the bishop on f1 is in the way"),
        ("4kr2/8/8/8/8/8/8/4K2R w K", "e1g1", "White cannot castle kingside: f1 is attacked"),
        (
            "4k3/8/8/8/8/8/8/4K2R w K",
            "Rh2 Kd8 Rh1 Ke8 0-0",
            "White cannot castle kingside: the king or that rook has moved",
        ),
        ("8/8/8/K2pP2r/8/8/8/4k3 w - d6", "exd6", "the king would be in check from the rook on h5"),
        (
            "4k3/P7/8/8/8/8/8/4K3 w",
            "a8",
            "a pawn that reaches a8 must become a queen, rook, bishop or knight; say which",
        ),
        (START, "f3 e5 g4 Qh4 a3", "the game is over: Black wins by checkmate"),
    ] {
        assert_eq!(played(fen, moves).unwrap_err(), cause);
    }
}

#[test]
fn r_is_the_rook_in_english_and_the_king_in_spanish() {
    let fen = "4k3/8/8/8/8/8/8/R3K3 w";
    let listing = |language| {
        played_in(fen, "Rd1", language).unwrap().position().listing(Color::White, language)
    };
    assert_eq!(listing(English), ["Ke1", "Rd1"]);
    assert_eq!(listing(Spanish), ["Rd1", "Ta1"]);
}

#[test]
fn a_move_in_the_other_language_is_refused() {
    assert_eq!(
        played(START, "Cf3").unwrap_err(),
        "`Cf3` is in Spanish letters, but English ones are chosen"
    );
    assert_eq!(
        played_in(START, "Nf3", Spanish).unwrap_err(),
        "`Nf3` is in English letters, but Spanish ones are chosen"
    );
}

/// A game in which one pawn captures en passant, captures again, and promotes with a capture.
const PAWN_RAID: &str = "e4 a6 e5 d5 exd6e.p. a5 dxc7 a4 c7b8n";

#[test]
fn captures_are_recorded_with_those_en_passant_and_by_promotion() {
    let state = played(START, PAWN_RAID).unwrap();
    assert_eq!(
        state.captured(),
        [Piece::Pawn, Piece::Pawn, Piece::Knight].map(|piece| (piece, Color::Black))
    );
}

#[test]
fn a_pawn_becomes_the_piece_that_is_named() {
    let state = played(START, PAWN_RAID).unwrap();
    assert_eq!(state.position().piece(Square::B8), Some((Piece::Knight, Color::White)));
}

#[test]
fn an_illegal_position_is_explained() {
    for (fen, cause) in [
        ("8/8/8/8/8/8/8/4K3 w", "Black has no king"),
        ("4k3/8/8/8/8/8/8/P3K3 w", "White's pawn on a1 is on the first or last rank"),
        (
            "4k3/8/8/8/8/8/4R3/4K3 w",
            "Black is in check from the rook on e2, but it is White's move",
        ),
        ("8/8/8/8/8/8/4k3/4K3 w", "Black is in check from the king on e1"),
        ("4k3/8/8/8/8/8/8/4K3 w K", "White may castle kingside, but there is no rook on h1"),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", "En passant on e6 needs a pawn"),
        ("4k3/8/8/8/P7/PPPPPPPP/8/4K3 w", "White has 9 pawns"),
        ("4k3/8/8/8/8/8/8/4K4 w", "`4K4` in the FEN is not a rank of 8 squares"),
    ] {
        let error = played(fen, "").unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

/// A board with more knights than White's missing pawns allow, which is only a warning.
const TOO_MANY_KNIGHTS: &str = "4k3/8/8/8/8/NNN5/PPPPPPPP/4K3 w -";

#[test]
fn a_position_with_only_a_warning_can_be_played() {
    assert_eq!(played(TOO_MANY_KNIGHTS, "e4").unwrap().result(), "*");
}

#[test]
fn a_warning_does_not_hide_an_error() {
    let bad_en_passant = Position::from_fen(&format!("{TOO_MANY_KNIGHTS} e6")).unwrap();
    // The rook may castle kingside, but stands on the king's other side.
    let mut bad_castling = Position::from_fen("4k3/8/8/8/8/NNN5/PPPPPPPP/R3K3 w").unwrap();
    bad_castling.set_castling_file(Color::White, Wing::King, Some(File::A));
    for (position, error) in [(bad_en_passant, "en-passant"), (bad_castling, "position")] {
        let codes: Vec<_> = position.problems().iter().map(|problem| problem.code).collect();
        assert_eq!(codes, ["too-many-promoted", error]);
        assert!(State::new(&position).is_err(), "{position} was accepted");
    }
}
