//! A package with the text and the images that its screens need.

use std::{cell::RefCell, rc::Rc};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::{
    device::fetch_asset,
    games::mansions::rules::{
        MAX_NAME_LENGTH,
        keeper::{
            Keeper, MonsterType, TextContext,
            format::{Package, Quest, ScenarioError, localization::Dictionary},
            stock::find_entry,
        },
    },
    ui::prelude::*,
};

/// The total length of the image URLs above which the oldest are dropped from the cache.
const MAX_CACHED_URL_BYTES: usize = 32 << 20;

/// Our own names and texts, by the app's language.
static STOCK_DICTIONARIES: GlobalSignal<Vec<(&'static str, Rc<Dictionary>)>> = Signal::global(Vec::new);
/// Changes whenever a package is registered, which re-renders the screens that lacked one.
pub(super) static LIBRARY_REVISION: GlobalSignal<u32> = Signal::global(|| 0);

/// A package id and a path in it, with the URL of that image if it is valid.
type CachedImage = (String, Option<Rc<str>>);

thread_local! {
    static IMAGE_URLS: RefCell<Vec<CachedImage>> = const { RefCell::new(Vec::new()) };
}

/// Returns the stock dictionary of the app's language if it has loaded, and subscribes to it.
pub(super) fn find_stock_dictionary() -> Option<Rc<Dictionary>> {
    STOCK_DICTIONARIES
        .read()
        .iter()
        .find(|(language, _)| *language == get_language())
        .map(|(_, stock)| stock.clone())
}

/// Loads the stock dictionary of the app's language. Returns `None` if the download fails.
pub(super) async fn load_stock_dictionary() -> Option<()> {
    let language = get_language();
    if STOCK_DICTIONARIES.peek().iter().all(|(loaded, _)| *loaded != language) {
        let mut dictionary = Dictionary::default();
        dictionary.add_file(&fetch_asset(&format!("games/mansions-keeper/stock.{language}.txt")).await?);
        STOCK_DICTIONARIES.write().push((language, Rc::new(dictionary)));
    }
    Some(())
}

/// Returns `error` as a sentence, followed by its file, section and key.
pub(super) fn format_scenario_error(error: &ScenarioError) -> String {
    let cause = t!("mom-keeper-fault" / error.kind, value = &error.value);
    match error.format_location() {
        location if location.is_empty() => cause,
        location => t!("mom-keeper-located", cause = cause, location = location),
    }
}

/// One quest of an open package, in one language.
pub(super) struct Scenario {
    pub package: Rc<Package>,
    pub quest: Rc<Quest>,
    pub stock: Rc<Dictionary>,
    /// The English name of the language of the scenario's text.
    pub language: String,
}

impl Scenario {
    /// Returns `None` until the stock dictionary has loaded. An empty `language` follows the app's.
    pub fn new(package: Rc<Package>, quest: Rc<Quest>, language: &str) -> Option<Self> {
        let language = if language.is_empty() { t!("mom-keeper-language") } else { language.to_owned() };
        Some(Self { package, quest, stock: find_stock_dictionary()?, language })
    }

    /// Returns the current quest of `keeper` if everything has loaded, and subscribes to what has not.
    pub fn find(keeper: &Keeper) -> Option<Self> {
        _ = LIBRARY_REVISION.read();
        let (package, quest) = keeper.find_scenario()?;
        Self::new(package, quest, &keeper.language)
    }

    /// Returns the context of a text that depends on no game.
    pub fn create_static_context(&self) -> TextContext<'_> {
        TextContext { stock: Some(&self.stock), ..TextContext::new(&self.quest, &self.language) }
    }

    /// Returns the context of the text of the dialog of `keeper`.
    pub fn create_context<'a>(&'a self, keeper: &'a Keeper) -> TextContext<'a> {
        TextContext { stock: Some(&self.stock), ..keeper.create_text_context(&self.quest, &self.language) }
    }

    /// Returns the stock text `<group>-<name>`, or else `name`.
    pub fn get_stock_label(&self, group: &str, name: &str) -> String {
        self.stock.get(&[group, name].join("-")).unwrap_or(name).to_owned()
    }

    /// Localizes the table's `name` of a possession or a species if it is an id, within the length of a name.
    pub fn localize_name(&self, name: &str) -> String {
        if !name.starts_with("CustomMonster") && find_entry("", name).is_none() {
            return name.to_owned();
        }
        let localized: String =
            self.create_static_context().format_name(name).chars().take(MAX_NAME_LENGTH).collect();
        if localized.trim().is_empty() { name.to_owned() } else { localized }
    }

    /// Renders the package's image of the monster type `type_id`, if it has one.
    pub fn render_portrait(&self, type_id: &str) -> Option<Element> {
        let url = self.find_image_url(&MonsterType::find(&self.quest, type_id)?.custom?.image_path)?;
        Some(rsx! { img { class: "portrait", src: "{url}", alt: "" } })
    }

    /// Returns a `data:` URL of the package's image `path`. A stock image has none.
    pub fn find_image_url(&self, path: &str) -> Option<Rc<str>> {
        let path = self.package.resolve_media_path(&self.quest, &self.language, path)?;
        let key = format!("{}/{path}", self.package.id);
        IMAGE_URLS.with_borrow_mut(|cache| {
            if let Some((_, url)) = cache.iter().find(|(other, _)| *other == key) {
                return url.clone();
            }
            while cache.iter().flat_map(|(_, url)| url).map(|url| url.len()).sum::<usize>()
                > MAX_CACHED_URL_BYTES
            {
                cache.remove(0);
            }
            let image = self.package.read_image(&path);
            let url = image.map(|image| {
                format!("data:{};base64,{}", image.media_type, BASE64_STANDARD.encode(image.bytes)).into()
            });
            cache.push((key, url.clone()));
            url
        })
    }
}
