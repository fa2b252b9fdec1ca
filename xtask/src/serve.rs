//! The development server for `dist/`.

use std::{
    fs,
    path::{Component, Path},
};

use anyhow::{Result, anyhow};
use qrcode::{QrCode, render::unicode::Dense1x2};
use tiny_http::{Header, Response, Server};

use crate::{log_step, site::DIST_DIRECTORY};

/// Serves the site on `port` until the process is interrupted. Listens on the loopback interface only, unless
/// `allow_network` is set.
pub fn serve_site(port: u16, allow_network: bool) -> Result<()> {
    let server = Server::http((if allow_network { "0.0.0.0" } else { "127.0.0.1" }, port))
        .map_err(|error| anyhow!("cannot listen on port {port} ({error}); choose another with --port"))?;
    log_step(&format!("Open http://localhost:{port}/ (Ctrl+C stops)"));
    if allow_network {
        let address = format!("http://{}:{port}/", local_ip_address::local_ip()?);
        log_step(&format!("On a phone on this network, open {address}"));
        let code = QrCode::new(&address)?;
        println!(
            "{}",
            code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
        );
        log_step("Over plain HTTP a phone gets neither offline use nor the wake lock: see docs/install.md");
    } else {
        log_step("For a phone on this network, add --phone");
    }
    for request in server.incoming_requests() {
        let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let path = Path::new(if name.is_empty() { "index.html" } else { name });
        let is_within_site = path.components().all(|part| matches!(part, Component::Normal(_)));
        let response = match fs::read(Path::new(DIST_DIRECTORY).join(path)).ok().filter(|_| is_within_site) {
            Some(bytes) => {
                let content_type = mime_guess::from_path(path).first_or_text_plain();
                let header = Header::from_bytes("Content-Type", content_type.as_ref())
                    .map_err(|()| anyhow!("invalid Content-Type {content_type}"))?;
                Response::from_data(bytes).with_header(header)
            }
            None => Response::from_string("Not found").with_status_code(404),
        };
        // A client that has disconnected must not stop the server.
        _ = request.respond(response);
    }
    Ok(())
}
