//! The transport of bridge messages to the page's script.

use js_sys::Promise;
use serde_json::Value;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::device::message::BridgeMessage;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = pnakotic, js_name = handleMessage)]
    fn handle_message(message: &str, payload: &str) -> Promise;
}

/// Sends `message` without waiting for a reply.
pub fn send_bridge_message(message: &BridgeMessage) {
    _ = handle_message(&message.to_json_text(), "");
}

/// Sends `message` with `payload`. Returns the reply, or `null` if the handler fails.
pub async fn request_from_bridge(message: &BridgeMessage<'_>, payload: &str) -> Value {
    let reply = JsFuture::from(handle_message(&message.to_json_text(), payload)).await;
    reply.ok().and_then(|reply| serde_json::from_str(&reply.as_string()?).ok()).unwrap_or_default()
}
