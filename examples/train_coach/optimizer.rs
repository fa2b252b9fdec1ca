//! Backpropagation of the cross-entropy loss, and the Adam optimizer.

use pnakotic::games::tiny_epic_cthulhu::rules::coach::network::{Layer, Model, find_nonzero_indices};

use crate::{episode::Sample, random_box::Generator};

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
const AVERAGE_RATE: f32 = 0.004;
const WEIGHT_DECAY: f32 = 0.01;
/// Keeps the step of a rarely used weight finite, and its moments out of the slow subnormal range.
const EPSILON: f32 = 1e-12;

/// Returns a model with small random weights.
pub fn create_initial_model() -> Model {
    let (mut model, mut generator) = (Model::default(), Generator::new("weights", 0));
    for network in &mut model.networks {
        for (weights, range) in network.get_weights_mut().into_iter().zip([0.12, 0.35, 0.3]) {
            weights.fill_with(|| range * (generator.pick_index(2001) as f32 / 1000.0 - 1.0));
        }
        // Positive biases keep the units active at the start.
        network.first.rows.last_mut().expect("a layer has biases").fill(0.3);
        network.second.rows.last_mut().expect("a layer has biases").fill(0.3);
    }
    model
}

/// Adam with decoupled weight decay. Each of its fields has one number for each weight.
#[derive(Default)]
pub struct Optimizer {
    gradients: Model,
    means: Model,
    squares: Model,
    /// `1 - SQUARE_DECAY^step_count`, which corrects the initial bias of `squares`.
    square_correction: f32,
}

impl Optimizer {
    /// Adds the gradient of the loss of `sample`.
    pub fn add_gradient(&mut self, model: &Model, sample: &Sample) {
        let network = &model.networks[sample.phase as usize];
        let gradients = &mut self.gradients.networks[sample.phase as usize];
        let activations = network.compute_activations(&sample.features);
        let errors = [
            activations.outputs[0] - sample.target.win_probability,
            activations.outputs[1] - sample.target.progress,
        ];
        add_layer_gradient(&mut gradients.output, &activations.second, errors);
        let errors = propagate_errors(&network.output, &activations.second, errors);
        add_layer_gradient(&mut gradients.second, &activations.first, errors);
        let errors = propagate_errors(&network.second, &activations.first, errors);
        add_layer_gradient(&mut gradients.first, &sample.features, errors);
    }

    /// Applies the gradients added since the last step to `model`.
    pub fn apply_step(&mut self, model: &mut Model, learning_rate: f32) {
        self.square_correction = SQUARE_DECAY * self.square_correction + (1.0 - SQUARE_DECAY);
        let step_size = learning_rate * self.square_correction.sqrt();
        let moments = self.means.iter_layers_mut().zip(self.squares.iter_layers_mut());
        for ((weights, gradients), (means, squares)) in
            model.iter_layers_mut().zip(self.gradients.iter_layers_mut()).zip(moments)
        {
            for ((weight, gradient), (mean, square)) in
                weights.iter_mut().zip(gradients).zip(means.iter_mut().zip(squares))
            {
                let gradient = std::mem::take(gradient) + EPSILON;
                *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * gradient;
                *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * (gradient * gradient + EPSILON);
                *weight -=
                    step_size * *mean / (square.sqrt() + 0.01) + learning_rate * WEIGHT_DECAY * *weight;
            }
        }
    }
}

/// Moves `average` a small step towards `model`. The average has less of the noise of single steps.
pub fn update_average(average: &mut Model, model: &mut Model) {
    for (averages, weights) in average.iter_layers_mut().zip(model.iter_layers_mut()) {
        averages
            .iter_mut()
            .zip(weights)
            .for_each(|(average, weight)| *average += AVERAGE_RATE * (*weight - *average));
    }
}

fn add_layer_gradient<const INPUT_COUNT: usize, const WIDTH: usize>(
    gradients: &mut Layer<WIDTH>,
    inputs: &[f32; INPUT_COUNT],
    errors: [f32; WIDTH],
) {
    let mut add_row = |index: usize, input: f32| {
        gradients.rows[index].iter_mut().zip(errors).for_each(|(gradient, error)| *gradient += input * error);
    };
    let (indices, count) = find_nonzero_indices(inputs);
    indices[..count].iter().for_each(|index| add_row((*index).into(), inputs[usize::from(*index)]));
    add_row(INPUT_COUNT, 1.0);
}

/// Returns the errors of the rectified units whose outputs are the `inputs` of `layer`.
fn propagate_errors<const INPUT_COUNT: usize, const WIDTH: usize>(
    layer: &Layer<WIDTH>,
    inputs: &[f32; INPUT_COUNT],
    errors: [f32; WIDTH],
) -> [f32; INPUT_COUNT] {
    std::array::from_fn(|index| {
        let sum: f32 = layer.rows[index].iter().zip(errors).map(|(weight, error)| weight * error).sum();
        f32::from(inputs[index] > 0.0) * sum
    })
}
