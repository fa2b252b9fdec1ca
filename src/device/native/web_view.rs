//! The transport of bridge messages to the web view.

use dioxus::prelude::document;
use serde_json::Value;

use crate::device::message::BridgeMessage;

fn build_call_script(message: &BridgeMessage, payload: &str) -> String {
    format!("pnakotic.handleMessage({}, {})", Value::from(message.to_json_text()), Value::from(payload))
}

/// Sends `message` without waiting for a reply.
pub fn send_bridge_message(message: &BridgeMessage) {
    document::eval(&build_call_script(message, ""));
}

/// Sends `message` with `payload`. Returns the reply, or `null` if the handler fails.
pub async fn request_from_bridge(message: &BridgeMessage<'_>, payload: &str) -> Value {
    // The script waits for an acknowledgement, since the page may collect the channel once the script ends.
    let call = build_call_script(message, payload);
    let mut channel =
        document::eval(&format!("dioxus.send(await {call}.catch(() => null)); await dioxus.recv()"));
    let reply = channel.recv::<String>().await;
    _ = channel.send(());
    reply.ok().and_then(|reply| serde_json::from_str(&reply).ok()).unwrap_or_default()
}
