//! A `.valkyrie` file: its quests and its media.

use std::{cell::RefCell, rc::Rc};

use imagesize::ImageType;
use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};

use super::{
    archive::{Archive, normalize_path},
    error::ScenarioError,
    quest::Quest,
};

/// The path of the quest that a game starts with.
pub const ROOT_QUEST_PATH: &str = "quest.ini";
/// The number of pixels above which an image is treated as absent, since decoding it could exhaust memory.
const MAX_IMAGE_PIXELS: usize = 8192 * 8192;

/// A PNG or JPEG image. No other type is accepted, since SVG can refer to other resources.
pub struct Image {
    pub media_type: &'static str,
    /// The width and the height in pixels.
    pub size: [f32; 2],
    pub bytes: Vec<u8>,
}

/// An opened package. It is immutable: its caches depend only on its bytes.
pub struct Package {
    /// The first 128 bits of the SHA-256 digest of [`Self::bytes`], in hexadecimal.
    pub id: String,
    pub bytes: Rc<Vec<u8>>,
    pub root: Rc<Quest>,
    archive: Rc<Archive>,
    quests: RefCell<FxHashMap<String, Result<Rc<Quest>, ScenarioError>>>,
    image_sizes: RefCell<FxHashMap<String, Option<[f32; 2]>>>,
}

impl Package {
    /// Checks the limits of the archive `bytes`, and parses its root quest.
    pub fn open(bytes: Vec<u8>) -> Result<Self, ScenarioError> {
        let bytes = Rc::new(bytes);
        let archive = Rc::new(Archive::open(bytes.clone())?);
        let root = Rc::new(Quest::load(&archive, ROOT_QUEST_PATH)?);
        let id = Sha256::digest(&*bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect();
        Ok(Self { id, bytes, root, archive, quests: RefCell::default(), image_sizes: RefCell::default() })
    }

    /// Returns whether the package has a file at `path`, which a successor then names as a quest.
    pub fn has_file(&self, path: &str) -> bool {
        self.archive.has_file(path)
    }

    /// Returns the quest whose `quest.ini` is at `path`, parsing it at the first call.
    pub fn load_quest(&self, path: &str) -> Result<Rc<Quest>, ScenarioError> {
        let path = normalize_path(path);
        if path == ROOT_QUEST_PATH {
            return Ok(self.root.clone());
        }
        let parse_quest = |path: &String| Quest::load(&self.archive, path).map(Rc::new);
        self.quests.borrow_mut().entry(path).or_insert_with_key(parse_quest).clone()
    }

    /// Returns the path in the package of the media `path` of `quest`, preferring a variant for `language`.
    pub fn resolve_media_path(&self, quest: &Quest, language: &str, path: &str) -> Option<String> {
        let (directory, name) = path.rsplit_once(['/', '\\']).unwrap_or(("", path));
        [format!("{language}/{path}"), format!("{directory}/{language}/{name}"), path.to_owned()]
            .into_iter()
            .map(|candidate| format!("{}{candidate}", quest.directory))
            .find(|candidate| !name.is_empty() && self.has_file(candidate))
    }

    /// Returns the image at the resolved `path`.
    pub fn read_image(&self, path: &str) -> Option<Image> {
        let bytes = self.archive.read_media(path)?;
        let media_type = match imagesize::image_type(&bytes).ok()? {
            ImageType::Png => "image/png",
            ImageType::Jpeg => "image/jpeg",
            _ => return None,
        };
        let size = imagesize::blob_size(&bytes).ok()?;
        let is_valid = (1..=MAX_IMAGE_PIXELS).contains(&size.width.saturating_mul(size.height));
        is_valid.then_some(Image { media_type, size: [size.width as f32, size.height as f32], bytes })
    }

    /// Returns the size in pixels of the image `path` of `quest`.
    pub fn find_image_size(&self, quest: &Quest, path: &str) -> Option<[f32; 2]> {
        let path = self.resolve_media_path(quest, &quest.info.default_language, path)?;
        let read_size = |path: &String| self.read_image(path).map(|image| image.size);
        *self.image_sizes.borrow_mut().entry(path).or_insert_with_key(read_size)
    }

    /// Returns the Ogg, WAV or MP3 sound at the resolved `path`. A playlist, which could name a URL, is rejected.
    pub fn read_sound(&self, path: &str) -> Option<Vec<u8>> {
        let signatures: [&[u8]; 5] = [b"OggS", b"RIFF", b"ID3", b"\xff\xfb", b"\xff\xf3"];
        self.archive
            .read_media(path)
            .filter(|bytes| signatures.iter().any(|signature| bytes.starts_with(signature)))
    }
}
