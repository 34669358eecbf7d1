fn main() {
    // `sqlx::migrate!` cannot tell Cargo about a file that did not exist yet.
    println!("cargo:rerun-if-changed=migrations");
}
