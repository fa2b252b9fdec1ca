//! Writes numbers into a feature vector.

/// The length of a feature vector. The phase with fewer features leaves the rest zero.
pub const FEATURE_COUNT: usize = 306;

/// The input of the network.
pub type Features = [f32; FEATURE_COUNT];

/// Appends features. Each method advances by a width that does not depend on the values, so an index keeps its meaning.
pub struct Encoder {
    features: Features,
    next_index: usize,
    /// The factor of every value that is added.
    scale: f32,
}

impl Encoder {
    pub fn new() -> Self {
        Self { features: [0.0; FEATURE_COUNT], next_index: 0, scale: 1.0 }
    }

    pub fn into_features(self) -> Features {
        self.features
    }

    /// Adds one feature, which should be of the order of 1.
    pub fn add_value(&mut self, value: f32) {
        self.features[self.next_index] += self.scale * value;
        self.next_index += 1;
    }

    pub fn add_flag(&mut self, is_set: bool) {
        self.add_value(is_set.into());
    }

    /// Adds `width` features, of which the one at `index` is `value`. A larger `index` sets none.
    pub fn add_one_hot(&mut self, index: usize, width: usize, value: f32) {
        if index < width {
            self.features[self.next_index + index] += self.scale * value;
        }
        self.next_index += width;
    }

    /// Adds one feature for each integer from 1 to `max`, and interpolates `position` between the nearest two.
    pub fn add_bins(&mut self, position: f32, max: usize) {
        let position = position.clamp(0.0, max as f32);
        let lower = position as usize;
        let fraction = position - lower as f32;
        if lower > 0 {
            self.features[self.next_index + lower - 1] += self.scale * (1.0 - fraction);
        }
        if lower < max {
            self.features[self.next_index + lower] += self.scale * fraction;
        }
        self.next_index += max;
    }

    /// Adds `position` both as bins and as one value, from which training learns the trend sooner.
    pub fn add_quantity(&mut self, position: f32, max: usize) {
        self.add_bins(position, max);
        self.add_value((2.0 * position / max as f32).min(3.0) - 1.0);
    }

    /// Adds the sum of the features that `encode_item` writes for each of `items`, times `scale`.
    ///
    /// `items` must not be empty. The items share their weights, so their order does not matter.
    pub fn add_sum<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        scale: f32,
        mut encode_item: impl FnMut(&mut Self, T),
    ) {
        let (start_index, outer_scale) = (self.next_index, self.scale);
        self.scale *= scale;
        for item in items {
            self.next_index = start_index;
            encode_item(self, item);
        }
        self.scale = outer_scale;
    }

    /// Adds the features that `encode` writes, times `scale`.
    pub fn add_scaled(&mut self, scale: f32, mut encode: impl FnMut(&mut Self)) {
        self.add_sum([()], scale, |encoder, ()| encode(encoder));
    }
}
