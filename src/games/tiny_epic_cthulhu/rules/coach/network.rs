//! The evaluation function: one small neural network for each phase.
//!
//! It uses only IEEE 754 arithmetic in a fixed order, so it gives the same bits on every platform.

use std::sync::LazyLock;

use super::features::{FEATURE_COUNT, Features};
use crate::games::tiny_epic_cthulhu::rules::Phase;

/// The width of the first hidden layer.
pub const FIRST_WIDTH: usize = 32;
/// The width of the second hidden layer.
pub const SECOND_WIDTH: usize = 16;
/// The outputs are the logits of the win probability and of the final progress.
pub const OUTPUT_COUNT: usize = 2;
/// The number of weights that share one scale in the stored form.
const BLOCK_LENGTH: usize = 32;
/// The smallest scale of a stored block. It doubles every four steps of the block's exponent.
const MIN_SCALE: f32 = 1.0 / 512.0;

/// The output of `examples/train_coach`.
static TRAINED_MODEL: LazyLock<Model> = LazyLock::new(|| Model::from_bytes(include_bytes!("weights.bin")));

/// A fully connected layer with `WIDTH` outputs.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer<const WIDTH: usize> {
    /// The weights of each input, and then the biases.
    pub rows: Vec<[f32; WIDTH]>,
}

impl<const WIDTH: usize> Layer<WIDTH> {
    fn new(input_count: usize) -> Self {
        Self { rows: vec![[0.0; WIDTH]; input_count + 1] }
    }

    /// Returns the weighted sums of `inputs`, most of which are expected to be zero.
    pub fn compute_sums<const INPUT_COUNT: usize>(&self, inputs: &[f32; INPUT_COUNT]) -> [f32; WIDTH] {
        let mut sums = self.rows[INPUT_COUNT];
        let (indices, count) = find_nonzero_indices(inputs);
        for &index in &indices[..count] {
            let (row, input) = (&self.rows[usize::from(index)], inputs[usize::from(index)]);
            for column in 0..WIDTH {
                sums[column] += input * row[column];
            }
        }
        sums
    }
}

/// Returns the indices of the `values` that are not zero, and their count. It has no branch to mispredict.
pub fn find_nonzero_indices<const LENGTH: usize>(values: &[f32; LENGTH]) -> ([u16; LENGTH], usize) {
    let (mut indices, mut count) = ([0; LENGTH], 0);
    for (index, value) in values.iter().enumerate() {
        indices[count] = index as u16;
        count += usize::from(*value != 0.0);
    }
    (indices, count)
}

/// The outputs of each layer for one input.
pub struct Activations {
    pub first: [f32; FIRST_WIDTH],
    pub second: [f32; SECOND_WIDTH],
    pub outputs: [f32; OUTPUT_COUNT],
}

/// A perceptron with two rectified hidden layers and logistic outputs.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub first: Layer<FIRST_WIDTH>,
    pub second: Layer<SECOND_WIDTH>,
    pub output: Layer<OUTPUT_COUNT>,
}

impl Default for Network {
    /// Returns a network whose weights are zero.
    fn default() -> Self {
        Self {
            first: Layer::new(FEATURE_COUNT),
            second: Layer::new(FIRST_WIDTH),
            output: Layer::new(SECOND_WIDTH),
        }
    }
}

impl Network {
    /// Runs the forward pass.
    pub fn compute_activations(&self, features: &Features) -> Activations {
        let rectify = |sum: f32| if sum > 0.0 { sum } else { 0.0 };
        let first = self.first.compute_sums(features).map(rectify);
        let second = self.second.compute_sums(&first).map(rectify);
        Activations { first, second, outputs: self.output.compute_sums(&second).map(compute_logistic) }
    }

    /// Returns the weights of each layer.
    pub fn get_weights_mut(&mut self) -> [&mut [f32]; 3] {
        [
            self.first.rows.as_flattened_mut(),
            self.second.rows.as_flattened_mut(),
            self.output.rows.as_flattened_mut(),
        ]
    }
}

/// The networks of both phases.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Model {
    pub networks: [Network; Phase::ALL.len()],
}

impl Model {
    /// Returns the model that the app uses.
    pub fn get_trained() -> &'static Self {
        &TRAINED_MODEL
    }

    /// Yields the weights of each layer of each network.
    pub fn iter_layers_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.networks.iter_mut().flat_map(Network::get_weights_mut)
    }

    /// Decodes the output of [`Self::into_bytes`]. Weights beyond the end of `bytes` are zero.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (mut model, mut bytes) = (Self::default(), bytes.iter().copied());
        for block in model.iter_layers_mut().flat_map(|weights| weights.chunks_mut(BLOCK_LENGTH)) {
            let scale = compute_scale(bytes.next().unwrap_or(0));
            block.fill_with(|| scale * f32::from(bytes.next().unwrap_or(0).cast_signed()));
        }
        model
    }

    /// Quantizes the weights. Each block is one byte for its scale's exponent and one signed byte a weight.
    pub fn into_bytes(mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for block in self.iter_layers_mut().flat_map(|weights| weights.chunks_mut(BLOCK_LENGTH)) {
            let max_magnitude = block.iter().fold(0.0, |max, weight| weight.abs().max(max));
            let fits = |exponent: &u8| max_magnitude <= compute_scale(*exponent) * f32::from(i8::MAX);
            let exponent = (0..u8::MAX).find(fits).unwrap_or(u8::MAX);
            bytes.push(exponent);
            bytes.extend(
                block.iter().map(|weight| ((weight / compute_scale(exponent)).round() as i8).cast_unsigned()),
            );
        }
        bytes
    }
}

fn compute_scale(exponent: u8) -> f32 {
    (0..exponent).fold(MIN_SCALE, |scale, _| scale * 1.189_207)
}

/// Approximates `1 / (1 + exp(-logit))`, with `exp(x)` as `(1 + x / 256)^256`, since `f32::exp` differs by platform.
fn compute_logistic(logit: f32) -> f32 {
    let exponential = (0..8).fold(1.0 + logit.abs().min(30.0) / 256.0, |power, _| power * power);
    if logit >= 0.0 { exponential / (1.0 + exponential) } else { 1.0 / (1.0 + exponential) }
}
