//! Solvers for the judge's two problems, written as contestants write them, each with one mistake on request.
//!
//! They share no code with sharklab, and are what `sharklab check` is tested against.
//!
//! ```text
//! cargo build --example faulty_solver
//! cargo run -- check baby-shark -- target/debug/examples/faulty_solver first-found
//! ```

mod baby;
mod teenage;

use std::io::Read;

fn main() -> std::io::Result<()> {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    // Faults that have nothing to do with the game.
    match mistake.as_str() {
        "silent" => return Ok(()),
        "deaf" => println!("7"),
        "wordy" => println!("the answer is 7"),
        "endless" => loop {
            println!("still thinking");
        },
        _ => {
            let mut text = String::new();
            std::io::stdin().read_to_string(&mut text)?;
            let numbers: Vec<usize> = text.split_whitespace().filter_map(|word| word.parse().ok()).collect();
            if mistake == "noisy" {
                println!("{numbers:?}");
            }
            println!(
                "{}",
                if numbers.len() == 32 { teenage::solve(&numbers, &mistake) } else { baby::solve(&numbers, &mistake) }
            );
        }
    }
    Ok(())
}
