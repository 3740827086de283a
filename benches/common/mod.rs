//! Criterion measurements that end as ratios against a baseline from the same run.

use std::{
    hint::black_box,
    process::ExitCode,
    time::{Duration, Instant},
};

use criterion::{Criterion, SamplingMode};

/// Returns Criterion with the short settings that all our benchmarks use.
pub fn criterion() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args()
}

/// Benchmarks `work`, and gives its median time in milliseconds unless it was filtered out.
pub fn measure<T>(
    criterion: &mut Criterion,
    name: &str,
    mut work: impl FnMut() -> T,
) -> Option<f64> {
    let mut samples = Vec::new();
    let mut group = criterion.benchmark_group(env!("CARGO_CRATE_NAME"));
    group.sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
        bencher.iter_custom(|runs| {
            let start = Instant::now();
            for _ in 0..runs {
                black_box(work());
            }
            samples.push(start.elapsed().as_secs_f64() * 1e3 / runs as f64);
            start.elapsed()
        });
    });
    samples.sort_by(f64::total_cmp);
    samples.get(samples.len() / 2).copied()
}

/// One comparison with a baseline.
struct Comparison {
    is_met: bool,
    line: String,
}

/// The comparisons that a benchmark has made so far.
#[derive(Default)]
pub struct Targets {
    comparisons: Vec<Comparison>,
}

impl Targets {
    /// Notes a result, unless it or its baseline was filtered out.
    /// `target` is how many times smaller than the baseline ours must be.
    pub fn compare(&mut self, name: &str, ours: Option<f64>, baseline: Option<f64>, target: f64) {
        if let Some((ours, baseline)) = ours.zip(baseline) {
            let ratio = baseline / ours;
            let line = format!(
                "{name}: {ours:.3} against {baseline:.1}, {ratio:.1} times (target {target})"
            );
            self.comparisons.push(Comparison { is_met: ratio >= target, line });
        }
    }

    /// Prints every comparison, and fails if any missed its target.
    pub fn report(self) -> ExitCode {
        for Comparison { is_met, line } in &self.comparisons {
            println!("{} {line}", if *is_met { "met   " } else { "MISSED" });
        }
        if self.comparisons.iter().all(|comparison| comparison.is_met) {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        }
    }
}
