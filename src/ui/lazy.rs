//! Code that the web app downloads after its first screen, and the placeholder shown meanwhile.

use std::sync::OnceLock;

use dioxus::{core::schedule_update, prelude::*};
use futures_util::future::LocalBoxFuture;

use super::{
    navigation::focus_screen_start,
    widgets::{Button, render_keyed, render_page},
};

/// A download. It resolves to `None` on failure.
pub type Download<T> = LocalBoxFuture<'static, Option<T>>;

/// Creates a [`LazyModule`] of the constant `$value`, whose code goes into the WebAssembly module `$module`.
macro_rules! lazy_module {
    ($module:ident, $value_type:ty, $value:expr) => {{
        static LOADED: std::sync::OnceLock<$value_type> = std::sync::OnceLock::new();
        #[cfg(feature = "split")]
        {
            #[wasm_split_helpers::wasm_split($module, fallible)]
            fn download_value() -> Result<$value_type, wasm_split_helpers::SplitLoaderError> {
                Ok($value)
            }
            $crate::ui::lazy::LazyModule::<$value_type>::new(
                None,
                || Box::pin(async { download_value().await.ok() }),
                &LOADED,
            )
        }
        #[cfg(not(feature = "split"))]
        $crate::ui::lazy::LazyModule::<$value_type>::new(Some($value), || Box::pin(async { None }), &LOADED)
    }};
}

/// A constant, such as a function pointer, whose code may need to be downloaded first.
pub struct LazyModule<T: 'static> {
    /// The value, in a build that is not split.
    linked: Option<T>,
    download: fn() -> Download<T>,
    loaded: &'static OnceLock<T>,
}

impl<T: Copy> LazyModule<T> {
    /// For `lazy_module!` alone.
    pub const fn new(linked: Option<T>, download: fn() -> Download<T>, loaded: &'static OnceLock<T>) -> Self {
        Self { linked, download, loaded }
    }

    /// Returns the value if its code is present.
    pub fn get_value(&self) -> Option<T> {
        self.linked.or(self.loaded.get().copied())
    }

    /// Returns the value, downloading its code if needed. After a failure it may be called again.
    pub async fn load_value(&self) -> Option<T> {
        if self.get_value().is_none() {
            _ = self.loaded.set((self.download)().await?);
        }
        self.get_value()
    }

    /// Calls `render` with the value, or renders a placeholder that loads it.
    pub fn render_when_loaded(&'static self, render: impl FnOnce(T) -> Element) -> Element {
        match self.get_value() {
            Some(value) => render(value),
            None => render_placeholder(
                &std::ptr::from_ref(self).addr().to_string(),
                Box::new(|| Box::pin(async { self.load_value().await.map(drop) })),
            ),
        }
    }
}

/// Renders a placeholder that runs `download`, then re-renders the calling component. `key` identifies the download.
pub fn render_placeholder(key: &str, download: Box<dyn Fn() -> Download<()>>) -> Element {
    let render_caller = schedule_update();
    render_keyed(
        key,
        rsx! { Placeholder { download: move |()| PendingDownload(download()), on_loaded: move |()| render_caller() } },
    )
}

/// Keeps `Callback` from treating the future as an event handler's task.
struct PendingDownload(Download<()>);

#[component]
fn Placeholder(download: Callback<(), PendingDownload>, on_loaded: EventHandler) -> Element {
    let mut result = use_resource(move || async move {
        download(()).0.await?;
        on_loaded(());
        focus_screen_start();
        Some(())
    });
    if result() != Some(None) {
        return rsx! { p { class: "loading", role: "status", {t!("loading")} } };
    }
    let retry = Button::new(t!("try-again")).class("big").on_tap(move || result.restart());
    let page = render_page(t!("offline-title"), rsx! { p { {t!("offline")} } {retry} });
    rsx! { div { class: "overlay", {page} } }
}
