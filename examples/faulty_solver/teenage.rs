//! Teenage Shark.

const STEPS: [(i32, i32); 8] = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];

#[derive(Clone)]
struct Sea {
    /// By cell: a fish's number, or 0.
    fish: [usize; 16],
    /// By number.
    direction: [usize; 17],
}

fn ahead(cell: usize, direction: usize) -> Option<usize> {
    let (row, col) = (cell as i32 / 4 + STEPS[direction].0, cell as i32 % 4 + STEPS[direction].1);
    ((0..4).contains(&row) && (0..4).contains(&col)).then_some((row * 4 + col) as usize)
}

fn swim(sea: &mut Sea, shark: usize, mistake: &str) {
    let before = sea.clone();
    for number in 1..if mistake == "last-fish-stays" { 16 } else { 17 } {
        let index = if mistake == "stale-index" { &before } else { &*sea };
        let Some(from) = index.fish.iter().position(|&fish| fish == number) else { continue };
        for turn in 0..if mistake == "four-turns" { 4 } else { 8 } {
            let direction = (sea.direction[number] + turn) % if mistake == "no-wrap" { 16 } else { 8 };
            let Some(to) = ahead(from, direction) else { continue };
            let blocked = match mistake {
                "ignores-shark" => false,
                "avoids-start" => to == 0,
                "avoids-empty" => sea.fish[to] == 0,
                _ => to == shark,
            };
            if blocked {
                continue;
            }
            if mistake != "forgets-turn" {
                sea.direction[number] = direction;
            }
            if mistake == "forgets-when-displaced" {
                sea.direction[sea.fish[to]] = before.direction[sea.fish[to]];
            }
            sea.fish.swap(from, to);
            break;
        }
    }
}

/// The best score from eating at `shark` on.
fn eat(sea: &mut Sea, shark: usize, score: usize, mistake: &str) -> usize {
    let number = std::mem::take(&mut sea.fish[shark]);
    let (facing, score) = (sea.direction[number], score + number);
    swim(sea, shark, mistake);
    let line = std::iter::successors(ahead(shark, facing), |&cell| ahead(cell, facing));
    let mut line: Vec<usize> = line.take_while(|&cell| mistake != "empty-stops" || sea.fish[cell] != 0).collect();
    let mut best = if mistake == "best-at-walls" && !line.is_empty() { 0 } else { score };
    if mistake == "greedy" {
        line = line.into_iter().max_by_key(|&cell| sea.fish[cell]).into_iter().collect();
    }
    for cell in line {
        if sea.fish[cell] == 0 {
            continue;
        }
        let mut copy = sea.clone();
        best = best.max(eat(&mut copy, cell, score, mistake));
        match mistake {
            "no-copy" => *sea = copy,
            "directions-leak" => sea.direction = copy.direction,
            _ => {}
        }
    }
    best
}

pub(crate) fn solve(numbers: &[usize], mistake: &str) -> usize {
    let mut sea = Sea { fish: [0; 16], direction: [0; 17] };
    for (cell, pair) in numbers.chunks(2).enumerate() {
        (sea.fish[cell], sea.direction[pair[0]]) = (pair[0], pair[1] - 1);
    }
    eat(&mut sea, 0, if mistake == "first-twice" { numbers[0] } else { 0 }, mistake)
}
