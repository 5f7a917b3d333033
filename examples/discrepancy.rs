//! A strategy of your own, with the whole command line: limited discrepancy search.
//!
//! It trusts the best-looking move, and allows itself one more departure from that in each pass.
//!
//! ```text
//! cargo run --example discrepancy -- compare teenage-sample-3 -s dfs -s discrepancy
//! ```

use sharklab::App;
use sharklab::rules::{Bound, Game};
use sharklab::search::{Exactness, Params, Run, Stop, Strategy};
use std::process::ExitCode;

struct Discrepancy {
    most: Option<usize>,
    bound: Bound,
}

impl Strategy for Discrepancy {
    const NAME: &'static str = "discrepancy";
    const SUMMARY: &'static str = "greedy, with ever more departures from the best-looking move";
    const EXACTNESS: Exactness = Exactness::ByDefault;

    fn configure(params: &mut Params) -> Self {
        Discrepancy {
            most: params.optional_count("most", "the most departures; without it, goes on until proved"),
            bound: params.bound(Bound::Tight),
        }
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let goal = run.goal();
        let mut children = Vec::new();
        for allowed in 0..=self.most.unwrap_or(usize::MAX) {
            let mut stack = vec![(run.start()?, 0)];
            while let Some((mut node, departures)) = stack.pop() {
                run.bound(&mut node, self.bound)?;
                if departures > allowed || !run.can_improve(&node) {
                    run.prune(node);
                    continue;
                }
                run.expand(node, &mut children)?;
                children.sort_by_key(|child| goal.cost(child.total()));
                for (rank, child) in children.drain(..).enumerate().rev() {
                    stack.push((child, departures + usize::from(rank > 0)));
                }
            }
            // The run knows whether anything that was pruned could still matter.
            if run.proved() {
                break;
            }
        }
        Ok(())
    }
}

fn main() -> ExitCode {
    App::builtin().with::<Discrepancy>().main()
}
