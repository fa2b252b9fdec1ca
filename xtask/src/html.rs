//! Inlines the scripts of a page, and derives its Content-Security-Policy from them.

use std::iter;

use anyhow::Result;
use base64::{Engine, engine::general_purpose::STANDARD};
use sha2::{Digest, Sha256};

/// The directives besides `script-src`. Components set `style` attributes, and each game adds a `<style>`.
const FIXED_DIRECTIVES: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
                                media-src data:; object-src 'none'; base-uri 'self'; form-action 'self'";

struct ScriptElement<'a> {
    outer_html: &'a str,
    attributes: &'a str,
    body: &'a str,
}

impl<'a> ScriptElement<'a> {
    fn get_source_url(&self) -> Option<&'a str> {
        Some(self.attributes.split_once(" src=\"")?.1.split_once('"')?.0)
    }
}

fn list_scripts(mut html: &str) -> impl Iterator<Item = ScriptElement<'_>> {
    iter::from_fn(move || {
        let element = &html[html.find("<script")?..];
        let (attributes, content) = element.strip_prefix("<script")?.split_once('>')?;
        let (body, rest) = content.split_once("</script>")?;
        html = rest;
        Some(ScriptElement { outer_html: &element[..element.len() - rest.len()], attributes, body })
    })
}

/// Returns the `src` of each external script in `html`.
pub fn list_script_urls(html: &str) -> Vec<&str> {
    list_scripts(html).filter_map(|script| script.get_source_url()).collect()
}

/// Returns `html` with each external script replaced by the code that `read_script` returns for its `src`.
pub fn inline_scripts(html: &str, read_script: impl Fn(&str) -> Result<String>) -> Result<String> {
    let mut output = html.to_owned();
    for script in list_scripts(html) {
        let Some(url) = script.get_source_url() else { continue };
        let attributes = script.attributes.replace(&format!(" src=\"{url}\""), "");
        output =
            output.replace(script.outer_html, &format!("<script{attributes}>{}</script>", read_script(url)?));
    }
    Ok(output)
}

/// Returns a policy that allows WebAssembly, the site's own files, and no inline script but those in `html`.
pub fn build_content_security_policy(html: &str) -> String {
    let hashes: String = list_scripts(html)
        .filter(|script| script.get_source_url().is_none())
        // The HTML parser normalizes line endings before the browser computes the hash.
        .map(|script| format!(" '{}'", compute_integrity(script.body.replace("\r\n", "\n").as_bytes())))
        .collect();
    format!("script-src 'self' 'wasm-unsafe-eval'{hashes}; {FIXED_DIRECTIVES}")
}

/// Returns the SHA-256 of `bytes` in the syntax that subresource integrity and CSP share.
pub fn compute_integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", STANDARD.encode(Sha256::digest(bytes)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = r#"<script src="a.js"></script><p></p><script type="module" src="b.js"></script><script>1 > 0</script><noscript></noscript>"#;

    #[test]
    fn every_external_script_is_inlined() {
        assert_eq!(list_script_urls(PAGE), ["a.js", "b.js"]);
        assert_eq!(
            inline_scripts(PAGE, |url| Ok(format!("/{url}/"))).unwrap(),
            r#"<script>/a.js/</script><p></p><script type="module">/b.js/</script><script>1 > 0</script><noscript></noscript>"#
        );
    }

    #[test]
    fn the_policy_lists_the_hash_of_every_inline_script() {
        let policy = build_content_security_policy(&inline_scripts(PAGE, |_| Ok(String::new())).unwrap());
        assert_eq!(policy.matches("'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='").count(), 2);
        assert!(policy.contains(&compute_integrity(b"1 > 0")));
    }
}
