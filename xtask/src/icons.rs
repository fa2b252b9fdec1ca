//! Launcher icons, all from `assets/icon.svg`.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use image::{DynamicImage, RgbaImage};
use resvg::{tiny_skia, usvg};

use crate::log_step;

/// Writes the icon to `path` as an opaque PNG of `size` × `size` pixels.
fn render_icon(size: u32, path: &Path) -> Result<()> {
    let tree = usvg::Tree::from_data(
        &fs::read("assets/icon.svg")?,
        &usvg::Options::default(),
        &usvg::Resolvers::default(),
    )?;
    let mut pixels = tiny_skia::Pixmap::new(size, size).context("the icon size is 0")?;
    let scale = size as f32 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    let image = RgbaImage::from_raw(size, size, pixels.take())
        .context("the pixel buffer is smaller than the icon")?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // iOS rejects an icon with an alpha channel.
    let encoder = image::codecs::png::PngEncoder::new_with_quality(
        fs::File::create(path)?,
        image::codecs::png::CompressionType::Best,
        image::codecs::png::FilterType::NoFilter,
    );
    Ok(DynamicImage::from(image).into_rgb8().write_with_encoder(encoder)?)
}

/// Writes the web manifest's icons to `output_directory`.
pub fn write_web_icons(output_directory: &Path) -> Result<()> {
    [192, 512]
        .into_iter()
        .try_for_each(|size| render_icon(size, &output_directory.join(format!("icon-{size}.png"))))
}

/// Writes the launcher icons to `android/` and `ios/` under `output_directory`.
pub fn write_launcher_icons(output_directory: &Path) -> Result<()> {
    for (density, size) in [("mdpi", 48), ("hdpi", 72), ("xhdpi", 96), ("xxhdpi", 144), ("xxxhdpi", 192)] {
        render_icon(size, &output_directory.join(format!("android/mipmap-{density}/ic_launcher.png")))?;
    }
    for (name, size) in
        [("60x60@2x", 120), ("60x60@3x", 180), ("76x76@2x", 152), ("83.5x83.5@2x", 167), ("1024", 1024)]
    {
        render_icon(size, &output_directory.join(format!("ios/AppIcon{name}.png")))?;
    }
    log_step(&format!("The launcher icons are in {}", output_directory.display()));
    Ok(())
}
