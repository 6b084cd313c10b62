//! Embeds the samples, so that an installed `sicpas` needs no other file.

mod embed;

fn main() -> std::io::Result<()> {
    embed::folder("../samples", "include_str", "samples.rs")
}
