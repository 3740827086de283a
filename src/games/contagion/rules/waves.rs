//! Who comes into the city, when, and where.

use super::{Doing, Enemy, Event, Force, Form, Kind, State, Thing};
use crate::{engine::vector, grid::Cell};

/// An entry that is nearer to her than this is used only if all are.
const TOO_NEAR: f32 = 6.0;

struct Wave {
    kind: Kind,
    force: Force,
    from: Form,
    /// The step of each form at which it first comes, and the steps from then to the next.
    first: u32,
    every: u32,
    size: usize,
    /// Of its kind, at a time.
    most: usize,
}

#[rustfmt::skip]
const WAVES: [Wave; 5] = [
    Wave { kind: Kind::Cyclist, force: Force::Students, from: Form::Stray, first: 60, every: 270, size: 1, most: 5 },
    Wave { kind: Kind::Motorbike, force: Force::Police, from: Form::Hound, first: 30, every: 330, size: 1, most: 4 },
    Wave { kind: Kind::PatrolCar, force: Force::Police, from: Form::Hound, first: 150, every: 480, size: 1, most: 3 },
    Wave { kind: Kind::Lorry, force: Force::Army, from: Form::Beast, first: 45, every: 840, size: 3, most: 6 },
    Wave { kind: Kind::Tank, force: Force::Army, from: Form::Beast, first: 210, every: 660, size: 1, most: 3 },
];

impl State {
    pub(crate) fn send_waves(&mut self) {
        let age = self.ticks - self.form_began;
        for wave in WAVES.iter().filter(|wave| age % wave.every == wave.first) {
            let count = self.enemies.iter().filter(|one| one.kind == wave.kind).count();
            if self.dog.form >= wave.from
                && count + wave.size <= wave.most
                && let Some(entry) = self.entry(wave.force)
            {
                // A convoy pulls away one after another.
                let member = |nth| {
                    Enemy::new(wave.kind, entry.middle(), Doing::Recovering(20 + 45 * nth as u32))
                };
                self.enemies.extend((0..wave.size).map(member));
            }
        }
    }

    /// One of the two that are nearest to her.
    fn entry(&mut self, force: Force) -> Option<Cell> {
        let (layout, dog) = (&self.level.layout, self.dog.at);
        let mut entries: Vec<Cell> =
            layout.cells_with(|&thing| thing == Thing::Entry(force)).collect();
        if entries.is_empty() {
            entries.extend(layout.cells_with(|thing| matches!(thing, Thing::Entry(_))));
        }
        entries.sort_by_key(|cell| {
            (cell.middle().is_within(TOO_NEAR, dog), cell.steps_to(Cell::under(dog)))
        });
        entries.get(self.rng.below(entries.len().min(2))).copied()
    }

    /// They come down on ropes, all round her.
    pub(crate) fn send_officers(&mut self, events: &mut Vec<Event>) {
        let room = &self.level.layout.room;
        for (kind, (x, y)) in
            Kind::OFFICERS.into_iter().zip([(-8.0, -5.0), (8.0, -5.0), (-8.0, 5.0), (8.0, 5.0)])
        {
            let wanted = room.size().area().clamp(Cell::under(self.dog.at + vector(x, y)));
            let at = room.nearest_free(wanted).map_or(self.dog.at, Cell::middle);
            self.enemies.push(Enemy::new(kind, at, Doing::Recovering(90)));
        }
        self.officers_came = true;
        events.push(Event::OfficersCame);
    }
}
