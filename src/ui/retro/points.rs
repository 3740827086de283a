//! Keeping a chart quick to draw, however many points it stands for.

/// The most points of one series that a chart draws.
const MOST_POINTS: usize = 600;

/// Returns at most [`MOST_POINTS`] of some `[x, y]` points, in their order.
///
/// Of each run of neighbours it keeps the lowest and the highest, so the extremes stay on show.
pub(crate) fn thin_out(points: Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    if points.len() <= MOST_POINTS {
        return points;
    }
    let mut kept = Vec::new();
    for run in points.chunks(points.len().div_ceil(MOST_POINTS / 2)) {
        let by_height = |&a: &usize, &b: &usize| run[a][1].total_cmp(&run[b][1]);
        let lowest = (0..run.len()).min_by(by_height);
        let highest = (0..run.len()).max_by(by_height);
        let extremes = (0..run.len()).filter(|&index| [lowest, highest].contains(&Some(index)));
        kept.extend(extremes.map(|index| run[index]));
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns points that rise and fall in a saw's teeth.
    fn teeth(count: u32) -> Vec<[f64; 2]> {
        (0..count).map(|x| [f64::from(x), f64::from(x % 7)]).collect()
    }

    #[test]
    fn a_short_series_is_kept_whole() {
        assert_eq!(thin_out(teeth(600)), teeth(600));
    }

    #[test]
    fn a_long_series_is_thinned_and_keeps_its_extremes_in_order() {
        let mut points = teeth(50_000);
        points[123][1] = 99.0;
        points[124][1] = -99.0;
        let kept = thin_out(points);
        assert_eq!(kept.len(), 600);
        assert_eq!(kept[..2], [[123.0, 99.0], [124.0, -99.0]]);
    }
}
