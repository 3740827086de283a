//! Tests of what the rules and the analysis say in Spanish.

use crate::{
    engine::Job,
    games::exorcism::{
        analysis::Recipe,
        rules::{Guard, Level},
    },
    grid::{Direction, Pose},
    language::{Locale, Message},
};

fn in_spanish<T>(work: impl FnOnce() -> T) -> T {
    Locale::of_tag("es").unwrap().during(work)
}

fn read_back(english: &str) -> String {
    in_spanish(|| Message::from_stored(english).text())
}

#[test]
fn stored_summaries_are_read_in_spanish() {
    for (english, spanish) in [
        ("0 rounds survived", "0 rondas superadas"),
        ("1 round survived", "1 ronda superada"),
        ("0 of 1 round survived", "0 de 1 ronda superada"),
        ("2 of 3 rounds survived", "2 de 3 rondas superadas"),
        ("1 round won in 1 step", "1 ronda ganada en 1 paso"),
        ("3 rounds won in 12,345 steps", "3 rondas ganadas en 12.345 pasos"),
    ] {
        assert_eq!(read_back(english), spanish);
    }
}

#[test]
fn a_generated_level_is_the_same_in_every_language_and_its_words_are_read_back() {
    let generate = || Recipe { seed: 12_345, ..Recipe::USUAL }.generate(&Job::default()).unwrap();
    let level = generate();
    assert_eq!(in_spanish(generate), level);
    assert_eq!(read_back(level.name()), "Cuevas 12345");
    assert_eq!(
        read_back(&level.notes),
        "Nivel generado: cuevas, 17 × 17, dificultad media, semilla 12345."
    );
    assert_eq!(read_back("Caves of steel"), "Caves of steel");
}

#[test]
fn problems_found_in_english_name_actors_with_their_articles_in_spanish() {
    let guard = Guard { pose: Pose::new(0, 0, Direction::Up), script: "abajo, deecha".into() };
    let problems = Level { guards: vec![guard], ..Level::starter() }.check();
    let texts = || problems.iter().map(|problem| problem.message.text()).collect::<Vec<_>>();
    assert_eq!(
        in_spanish(texts),
        [
            "El guardián 1 está dentro de una pared, en (0, 0)",
            "Guion del guardián 1, línea 1, columna 8: palabra desconocida: `deecha`; \
             ¿quisiste decir `derecha`?",
        ]
    );
}
