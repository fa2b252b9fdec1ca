//! Builds the static site. Every URL in it is relative, so it works from any sub-path.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::{
    app::{self, CompiledApp, minify_file},
    html, icons, log_step,
    tools::Tools,
};

/// The output directory, relative to the workspace root.
pub const DIST_DIRECTORY: &str = "dist";
/// The files of `assets/` that are not copied, besides the page's scripts: one is inlined, one is documentation.
const UNCOPIED_ASSETS: [&str; 2] = ["style.css", "fonts/README.md"];
const PAGE_TEMPLATE: &str = "index.html";
const POLICY_PLACEHOLDER: &str = "<!-- content security policy -->";

/// Replaces [`DIST_DIRECTORY`] with a new build. With `quick`, the app is neither optimised nor split.
pub fn build_site(tools: &Tools, quick: bool) -> Result<()> {
    tools.ensure_conda_environment("esbuild", "esbuild", "esbuild")?;
    let app = app::compile_app(tools, quick)?;
    let home_html = app::prerender_home(tools)?;

    log_step("Writing dist/");
    let dist = Path::new(DIST_DIRECTORY);
    if dist.exists() {
        fs::remove_dir_all(dist)?;
    }
    let page_template = fs::read_to_string(PAGE_TEMPLATE)?;
    let script_urls = html::list_script_urls(&page_template);
    for (url, path) in list_files("assets")? {
        if UNCOPIED_ASSETS.contains(&url.as_str()) || script_urls.contains(&url.as_str()) {
            continue;
        }
        let is_minifiable = path.extension().is_some_and(|extension| extension == "css" || extension == "js");
        let contents = if is_minifiable { minify_file(tools, &path, &[])?.into() } else { fs::read(path)? };
        write_file(&dist.join(url), &contents)?;
    }
    icons::write_web_icons(dist)?;
    for (name, contents) in &app.modules {
        write_file(&dist.join(&app.directory_name).join(name), contents)?;
    }
    write_file(&dist.join("index.html"), render_index(tools, &app, &home_html)?.as_bytes())?;
    write_file(&dist.join("sw.js"), render_service_worker()?.as_bytes())?;

    let gzipped_size = list_files(DIST_DIRECTORY)?
        .into_iter()
        .map(|(_, path)| measure_gzipped_size(&fs::read(path)?))
        .sum::<Result<usize>>()?;
    log_step(&format!("dist/ is {} KB gzipped", gzipped_size / 1000));
    Ok(())
}

/// Returns `index.html` with everything that its first paint needs inlined, and the hashes of the files
/// that are already in the site.
fn render_index(tools: &Tools, app: &CompiledApp, home_html: &str) -> Result<String> {
    let minify = |path: &str| minify_file(tools, Path::new(path), &[]);
    let style = minify("assets/style.css")?;
    let loader_script = substitute_placeholders(
        minify("platform/web/modules.js")?,
        &[
            ("<app-directory>", app.directory_name.clone()),
            (r#"JSON.parse("<file-hashes>")"#, render_file_hashes()?),
        ],
    )?;
    let offline_script = minify("platform/web/offline.js")?;
    let prerender_script = minify("platform/web/prerender.js")?;
    let start_script = format!(
        "{};app.default({{module_or_path:firstModule}}).catch(pnakotic.reportFatalError)",
        app.script
    );
    let sprites = fs::read_to_string("assets/pictures.svg")?;
    let substitutions = [
        (r#"<link rel="stylesheet" href="style.css" />"#, format!("<style>{style}</style>")),
        (
            "<!-- first module -->",
            format!("<script>{loader_script}</script><script>{offline_script}</script>"),
        ),
        (
            "<!-- prerender -->",
            format!(
                r#"<div id="prerender"><div class="sprite-sheet" aria-hidden="true">{sprites}</div></div>"#
            ),
        ),
        (
            "<!-- start -->",
            format!("{home_html}<script>{prerender_script}</script><script>{start_script}</script>"),
        ),
    ];
    let page =
        html::inline_scripts(&fs::read_to_string(PAGE_TEMPLATE)?, |url| minify(&format!("assets/{url}")))?;
    let page = substitute_placeholders(page, &substitutions)?;
    let policy = html::build_content_security_policy(&page);
    let policy_element = format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}" />"#);
    substitute_placeholders(page, &[(POLICY_PLACEHOLDER, policy_element)])
}

/// Returns a JavaScript object that maps the URL of each file now in the site to its integrity metadata.
fn render_file_hashes() -> Result<String> {
    let entries = list_files(DIST_DIRECTORY)?
        .into_iter()
        .map(|(url, path)| Ok(format!("{url:?}:{:?}", html::compute_integrity(&fs::read(path)?))))
        .collect::<Result<Vec<_>>>()?;
    Ok(format!("{{{}}}", entries.join(",")))
}

/// Returns `sw.js` with the hash of every file in the site, so that it changes whenever any of them does.
fn render_service_worker() -> Result<String> {
    let file_hashes = render_file_hashes()?;
    let version = hex::encode(&Sha256::digest(&file_hashes)[..8]);
    substitute_placeholders(
        fs::read_to_string("platform/web/sw.js")?,
        &[("{/* files */}", file_hashes), ("<version>", version)],
    )
}

/// Returns `template` with each `(placeholder, replacement)` applied. Fails if a placeholder is absent.
fn substitute_placeholders(template: String, substitutions: &[(&str, String)]) -> Result<String> {
    substitutions.iter().try_fold(template, |text, (placeholder, replacement)| {
        ensure!(text.contains(placeholder), "the template does not contain the placeholder `{placeholder}`");
        Ok(text.replace(placeholder, replacement))
    })
}

/// Returns the relative URL and the path of each file under `directory`, sorted by path.
fn list_files(directory: &str) -> Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(directory).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            files.push((path.strip_prefix(directory)?.to_string_lossy().replace('\\', "/"), path));
        }
    }
    Ok(files)
}

fn write_file(path: &Path, contents: &[u8]) -> Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(fs::write(path, contents)?)
}

fn measure_gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}
