//! One quest: a `quest.ini` with the files that it lists.

use std::{cell::OnceCell, ops::RangeInclusive, rc::Rc};

use rustc_hash::FxHashMap;

use super::{
    archive::Archive,
    component::Component,
    error::{ErrorKind, ScenarioError},
    ini::{Section, parse_sections},
    localization::{Dictionary, parse_language},
};

const SUPPORTED_FORMATS: RangeInclusive<u16> = 4..=21;
/// The maximum number of localization files that are read of one quest.
const MAX_TEXT_FILE_COUNT: usize = 256;

/// The section `[Quest]`.
#[derive(Clone, Debug, PartialEq)]
pub struct QuestInfo {
    pub format: u16,
    pub pack_ids: Vec<String>,
    pub default_language: String,
    pub party_size_range: RangeInclusive<u16>,
    /// From 0 to 1, where 0 is unspecified.
    pub difficulty: f32,
    /// The minimum and the maximum in minutes, where 0 is unspecified.
    pub length_minutes: [u16; 2],
    pub image_path: String,
}

/// The files of one language, which are parsed at the first lookup.
struct Translation {
    language: String,
    paths: Vec<String>,
    dictionary: OnceCell<Dictionary>,
}

/// The components and the texts of one quest.
pub struct Quest {
    /// The directory of its `quest.ini` within the package: empty, or ending in `/`.
    pub directory: String,
    pub info: QuestInfo,
    /// In file order, which determines the order of triggers.
    pub components: Vec<Component>,
    indices_by_name: FxHashMap<String, usize>,
    indices_by_trigger: FxHashMap<String, Vec<usize>>,
    translations: Vec<Translation>,
    archive: Rc<Archive>,
}

impl QuestInfo {
    fn parse(file: &str, section: &Section) -> Result<Self, ScenarioError> {
        let build_error = |kind, key| ScenarioError::new(kind, [file, "Quest", key], &section.get_text(key));
        let format = section.get_count("format", 0);
        (section.get("type") == Some("MoM")).ok_or_else(|| build_error(ErrorKind::OtherGame, "type"))?;
        SUPPORTED_FORMATS
            .contains(&format)
            .ok_or_else(|| build_error(ErrorKind::UnsupportedFormat, "format"))?;
        Ok(Self {
            format,
            pack_ids: section.get_list("packs"),
            default_language: section.get("defaultlanguage").unwrap_or("English").to_owned(),
            party_size_range: section.get_count("minhero", 2)..=section.get_count("maxhero", 5),
            difficulty: section.get_number("difficulty", 0.0).clamp(0.0, 1.0),
            length_minutes: ["lengthmin", "lengthmax"].map(|key| section.get_count(key, 0)),
            image_path: section.get_text("image"),
        })
    }
}

impl Quest {
    /// Parses the quest whose `quest.ini` is at `path`.
    pub(super) fn load(archive: &Rc<Archive>, path: &str) -> Result<Self, ScenarioError> {
        let text = archive.read_text(path)?;
        let sections = parse_sections(&text);
        let find_section = |name: &str| sections.iter().find(|section| section.name == name);
        let header = find_section("Quest")
            .ok_or_else(|| ScenarioError::new(ErrorKind::MissingSection, [path, "Quest", ""], ""))?;
        let mut quest = Self {
            directory: path[..path.rfind('/').map_or(0, |index| index + 1)].to_owned(),
            info: QuestInfo::parse(path, header)?,
            components: Vec::new(),
            indices_by_name: FxHashMap::default(),
            indices_by_trigger: FxHashMap::default(),
            translations: Vec::new(),
            archive: archive.clone(),
        };
        let iter_files = |name| find_section(name).into_iter().flat_map(|section| &section.entries);
        quest.add_components(path, &sections)?;
        for (name, _) in iter_files("QuestData").filter(|(name, _)| !name.is_empty()) {
            let file = format!("{}{name}", quest.directory);
            (archive.has_file(&file))
                .ok_or_else(|| ScenarioError::new(ErrorKind::MissingFile, [path, "QuestData", name], name))?;
            quest.add_components(&file, &parse_sections(&archive.read_text(&file)?))?;
        }
        for (name, _) in iter_files("QuestText").take(MAX_TEXT_FILE_COUNT) {
            quest.add_translation(format!("{}{name}", quest.directory));
        }
        Ok(quest)
    }

    fn add_components(&mut self, file: &str, sections: &[Section]) -> Result<(), ScenarioError> {
        let file = Rc::from(file);
        for section in sections {
            let Some(component) = Component::parse(&file, section, self.info.format)? else { continue };
            let index = self.components.len();
            if self.indices_by_name.insert(component.name.clone(), index).is_some() {
                return Err(component.create_error(ErrorKind::DuplicateComponent, "", ""));
            }
            if let Some(script) = component.script.as_ref().filter(|script| !script.trigger.is_empty()) {
                self.indices_by_trigger.entry(script.trigger.clone()).or_default().push(index);
            }
            self.components.push(component);
        }
        Ok(())
    }

    /// Ignores a file that is missing or has no header, since other languages may be usable.
    fn add_translation(&mut self, path: String) {
        let prefix = self.archive.read_text_prefix(&path).unwrap_or_default();
        let Some(language) = parse_language(&prefix) else { return };
        match self.translations.iter_mut().find(|translation| translation.language == language) {
            Some(translation) => translation.paths.push(path),
            None => self.translations.push(Translation {
                language: language.to_owned(),
                paths: vec![path],
                dictionary: OnceCell::new(),
            }),
        }
    }

    /// Returns the component `name`.
    pub fn get_component(&self, name: &str) -> Option<&Component> {
        self.indices_by_name.get(name).map(|index| &self.components[*index])
    }

    /// Iterates over the components that `trigger` runs, in file order.
    pub fn iter_triggered(&self, trigger: &str) -> impl Iterator<Item = &Component> + use<'_> {
        self.indices_by_trigger.get(trigger).into_iter().flatten().map(|index| &self.components[*index])
    }

    /// Iterates over the English names of the quest's languages.
    pub fn iter_languages(&self) -> impl Iterator<Item = &str> {
        self.translations.iter().map(|translation| translation.language.as_str())
    }

    fn get_dictionary(&self, language: &str) -> Option<&Dictionary> {
        let translation = self.translations.iter().find(|translation| translation.language == language)?;
        Some(translation.dictionary.get_or_init(|| {
            let mut dictionary = Dictionary::default();
            for text in translation.paths.iter().filter_map(|path| self.archive.read_text(path).ok()) {
                dictionary.add_file(&text);
            }
            dictionary
        }))
    }

    /// Returns the first text of `key` that is not blank: in `language`, in English, or in the default language.
    ///
    /// It is empty if `key` has only blank texts, and `None` if it has none.
    pub fn find_text(&self, language: &str, key: &str) -> Option<&str> {
        let only_language = self.iter_languages().next().filter(|_| self.translations.len() == 1);
        let languages = [language, "English", &self.info.default_language].into_iter().chain(only_language);
        let mut texts = languages.filter_map(|language| self.get_dictionary(language)?.get(key)).peekable();
        texts.peek()?;
        Some(texts.find(|text| !text.trim().is_empty()).unwrap_or_default())
    }
}
