//! Embeds the workbench's page, so that an installed `sicpas` needs no other file.

#[path = "course/embed.rs"]
mod embed;

fn main() -> std::io::Result<()> {
    embed::folder("src/server/page", "page.rs")
}
