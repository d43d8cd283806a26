//! The network in floating point, with its gradient and the Adam optimiser.

use std::array;

use circolo::internals::Draws;
use circolo::internals::puzzle::solver::network::{
    KNOT_SPACING, KNOTS, OUTPUT_SCALE, SUM_SHIFT, UNITS,
};
use circolo::internals::puzzle::{Direction, SQUARES};

type Row = [f32; UNITS];

/// The rows of weights: one for each tile on each square, one of output weights that all the knots
/// share, and one more for each knot.
const SHARED_OUTPUT: usize = SQUARES * SQUARES;
const FIRST_KNOT: usize = SHARED_OUTPUT + 1;
const ROWS: usize = FIRST_KNOT + KNOTS;
/// Lets small weights give estimates of tens of moves.
const GAIN: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Example {
    pub tiles: [u8; SQUARES],
    pub manhattan: u8,
    /// The moves needed beyond the Manhattan distance.
    pub extra: f32,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Weights(Row);

pub struct Model {
    weights: Vec<Weights>,
    gradients: Vec<Weights>,
    means: Vec<Weights>,
    mean_squares: Vec<Weights>,
    /// The largest size that each unit's sum has lately had.
    reaches: Row,
    steps: u32,
}

impl Model {
    pub fn random(draws: &mut Draws) -> Self {
        let zeros = vec![Weights([0.0; UNITS]); ROWS];
        let mut weights = zeros.clone();
        for row in &mut weights[..FIRST_KNOT] {
            row.0.fill_with(|| (draws.below(2001) as f32 - 1000.0) * 6e-5);
        }
        let (gradients, means, mean_squares) = (zeros.clone(), zeros.clone(), zeros);
        Self { weights, gradients, means, mean_squares, reaches: [1.0; UNITS], steps: 0 }
    }

    /// One step of Adam. Gives the mean squared error before it.
    pub fn learn(&mut self, batch: &[Example], rate: f32) -> f32 {
        const WARM_UP_STEPS: f32 = 300.0;
        self.reaches = self.reaches.map(|reach| 0.998 * reach);
        let error: f32 = batch.iter().map(|example| self.add_gradient(example)).sum();
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARM_UP_STEPS).min(1.0);
        for row in 0..ROWS {
            let (weights, gradients) = (&mut self.weights[row].0, &mut self.gradients[row].0);
            let (means, squares) = (&mut self.means[row].0, &mut self.mean_squares[row].0);
            for unit in 0..UNITS {
                // The tiny term keeps the averages of idle weights from turning subnormal and slow.
                let gradient = std::mem::take(&mut gradients[unit]) + 1e-9;
                means[unit] = 0.9 * means[unit] + 0.1 * gradient;
                squares[unit] = 0.995 * squares[unit] + 0.005 * gradient * gradient;
                let step = means[unit] / (squares[unit].sqrt() + 1e-3) + 0.01 * weights[unit];
                weights[unit] -= rate * step;
            }
        }
        error / batch.len() as f32
    }

    fn add_gradient(&mut self, example: &Example) -> f32 {
        let inputs: [usize; SQUARES] =
            array::from_fn(|square| usize::from(example.tiles[square]) * SQUARES + square);
        let knot = FIRST_KNOT + usize::from(example.manhattan) / KNOT_SPACING;
        let past = (usize::from(example.manhattan) % KNOT_SPACING) as f32 / KNOT_SPACING as f32;
        let outputs = [(SHARED_OUTPUT, 1.0), (knot, 1.0 - past), (knot + 1, past)];

        let (mut sums, mut weights) = ([0.0; UNITS], [0.0; UNITS]);
        inputs.iter().for_each(|row| add(&mut sums, 1.0, &self.weights[*row].0));
        outputs.iter().for_each(|(row, share)| add(&mut weights, *share, &self.weights[*row].0));
        self.reaches = array::from_fn(|unit| self.reaches[unit].max(sums[unit].abs()));
        let active = sums.map(|sum| sum.max(0.0));
        let squares = active.map(|sum| sum * sum);
        let error = GAIN * dot(&squares, &weights) - example.extra;

        let slopes = array::from_fn(|unit| 2.0 * error * active[unit] * weights[unit]);
        inputs.iter().for_each(|row| add(&mut self.gradients[*row].0, 1.0, &slopes));
        for (row, share) in outputs {
            add(&mut self.gradients[row].0, error * share, &squares);
        }
        error * error
    }

    /// Whole-number weights, as `Network::from_bytes` reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        // A square without a tile has the gap, so the gap's rows fold into the others and a bias.
        let (gap, tiles) = self.weights[..SHARED_OUTPUT].split_at(SQUARES);
        let mut inputs = vec![[0.0; UNITS]; SQUARES];
        gap.iter().for_each(|row| add(&mut inputs[0], 1.0, &row.0));
        for (row, gap) in tiles.iter().zip(gap.iter().cycle()) {
            inputs.push(array::from_fn(|unit| row.0[unit] - gap.0[unit]));
        }

        // Each unit is scaled so that its largest change by one slide fits a byte, and its sum
        // fits its shifted `i16` with room to spare.
        let mut largest = [1e-3_f32; UNITS];
        for (rows, to) in
            inputs.chunks(SQUARES).skip(1).flat_map(|r| (0..SQUARES).map(move |s| (r, s)))
        {
            for from in Direction::ALL.into_iter().filter_map(|way| way.source(to)) {
                largest =
                    array::from_fn(|unit| largest[unit].max(rows[to][unit] - rows[from][unit]));
            }
        }
        let most_sum = 0.8 * f32::from(i16::MAX >> SUM_SHIFT);
        let scales: Row = array::from_fn(|unit| {
            (f32::from(i8::MAX - 1) / largest[unit]).min(most_sum / self.reaches[unit])
        });
        let scaled = inputs.iter().map(|row| array::from_fn(|unit| row[unit] * scales[unit]));

        let square_scales = scales.map(|scale| scale * scale / (1 << (16 - 2 * SUM_SHIFT)) as f32);
        let knots = self.weights[FIRST_KNOT..].iter().map(|knot| {
            let weight = |unit: usize| GAIN * (self.weights[SHARED_OUTPUT].0[unit] + knot.0[unit]);
            array::from_fn(|unit| weight(unit) * OUTPUT_SCALE as f32 / square_scales[unit])
        });
        let mut bytes = Vec::new();
        for row in scaled.chain(knots) {
            let row: Row = row;
            bytes.extend(row.map(|weight| (weight.round() as i16).to_le_bytes()).as_flattened());
        }
        bytes
    }
}

fn add(sums: &mut Row, factor: f32, row: &Row) {
    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += factor * term);
}

/// Sums in lanes, since the compiler may not reorder floating-point additions itself.
fn dot(a: &Row, b: &Row) -> f32 {
    let mut lanes = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        lanes = array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.iter().sum()
}
