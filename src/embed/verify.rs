//! Proves that a model's files are the ones that were published.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use sha2::{Digest, Sha256};

use super::cause::Cause;
use super::modules::{CONFIG, MODULES, Modules, SENTENCE_CONFIG, TOKENIZER, USUAL_POOLING, WEIGHTS};
use crate::cache::{Cache, Key, Reader, digest};

/// The default model's commit, and the SHA-256 of its files.
pub const PINNED_COMMIT: &str = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41";
const PINNED_HASHES: [(&str, &str); 6] = [
    (CONFIG, "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41"),
    (MODULES, "84e40c8e006c9b1d6c122e02cba9b02458120b5fb0c87b746c41e0207cf642cf"),
    (USUAL_POOLING, "4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23"),
    (SENTENCE_CONFIG, "fc1993fde0a95c24ec6c022539d41cf6e2f7c9721e5415d6fb6897472a9cd4b7"),
    (TOKENIZER, "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"),
    (WEIGHTS, "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"),
];

/// Checks every file, and gives a hash of their contents. The work is done again only when a
/// file's length or time changes.
pub fn verify_folder(folder: &Path, pinned: bool, cache: &Cache) -> Result<u128, Cause> {
    let files = Modules::read(folder)?.files();
    let stamp = |name: &str| folder.join(name).metadata().ok().map(|file| (file.len(), file.modified().ok()));
    let stamps = files.each_ref().map(|(name, _)| stamp(name));
    let key = Key::new("verified", (folder, pinned, stamps));
    if let Some(&[contents]) = cache.read(&key, Reader::array::<u128>).as_deref() {
        return Ok(contents);
    }
    let mut hashes = Vec::new();
    for ((name, required), stamp) in files.iter().zip(stamps) {
        if stamp.is_none() && (*required || pinned) {
            return Err(format!("{} has no {name}", folder.display()).into());
        }
        hashes.push(stamp.map(|_| verify_file(&folder.join(name), name, pinned)).transpose()?);
    }
    let contents = digest(hashes);
    cache.write(&key, |writer| writer.array(&[contents]));
    Ok(contents)
}

fn verify_file(path: &Path, name: &str, pinned: bool) -> Result<String, Cause> {
    // Only the first link counts. A blob may link on to a store that names it by another kind of hash.
    let blob = path.read_link().unwrap_or_default();
    verify_contents(path, &blob.file_name().unwrap_or_default().to_string_lossy(), name, pinned)
}

/// Gives the file's SHA-256. The hub names a large file's blob by that hash; a small file has
/// only its syntax to go by.
pub fn verify_contents(path: &Path, blob_name: &str, name: &str, pinned: bool) -> Result<String, Cause> {
    let actual = sha256(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    let by_name = Some(blob_name).filter(|it| it.len() == 64 && it.bytes().all(|byte| byte.is_ascii_hexdigit()));
    let by_pin = PINNED_HASHES.into_iter().find(|(file, _)| pinned && *file == name).map(|(_, hash)| hash);
    match by_pin.or(by_name) {
        Some(expected) if expected != actual => {
            Err(format!("{name} is damaged: its SHA-256 is not the published one").into())
        }
        Some(_) => Ok(actual),
        None => {
            let bytes = std::fs::read(path)?;
            let fault = if name.ends_with(WEIGHTS) {
                safetensors::SafeTensors::read_metadata(&bytes).err().map(|error| error.to_string())
            } else {
                serde_json::from_slice::<serde::de::IgnoredAny>(&bytes).err().map(|error| error.to_string())
            };
            fault.map_or(Ok(actual), |fault| Err(format!("{name} is damaged: {fault}").into()))
        }
    }
}

fn sha256(path: &Path) -> std::io::Result<String> {
    let mut file = File::open(path)?;
    let mut hasher = Sha256::new();
    let mut buffer = vec![0; 1 << 18];
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()),
            length => hasher.update(&buffer[..length]),
        }
    }
}
