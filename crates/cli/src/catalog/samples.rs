//! The judge's samples, from problems 19236 and 16236 of Baekjoon Online Judge.

use sharklab_rules::Value;

pub(crate) struct Sample {
    pub(crate) name: &'static str,
    pub(crate) answer: Value,
    pub(crate) board: &'static str,
}

pub(crate) const SAMPLES: [Sample; 10] = [
    Sample {
        name: "teenage-sample-1",
        answer: 33,
        board: "7 6 2 3 15 6 9 8\n3 1 1 8 14 7 10 1\n6 1 13 6 4 3 11 4\n16 1 8 7 5 2 12 2\n",
    },
    Sample {
        name: "teenage-sample-2",
        answer: 43,
        board: "16 7 1 4 4 3 12 8\n14 7 7 6 3 4 10 2\n5 2 15 2 8 3 6 4\n11 8 2 4 13 5 9 4\n",
    },
    Sample {
        name: "teenage-sample-3",
        answer: 76,
        board: "12 6 14 5 4 5 6 7\n15 1 11 7 3 7 7 5\n10 3 8 3 16 6 1 1\n5 8 2 7 13 6 9 2\n",
    },
    Sample {
        name: "teenage-sample-4",
        answer: 39,
        board: "2 6 10 8 6 7 9 4\n1 7 16 6 4 2 5 8\n3 7 8 6 7 6 14 8\n12 7 15 4 11 3 13 3\n",
    },
    Sample { name: "baby-sample-1", answer: 0, board: "3\n0 0 0\n0 0 0\n0 9 0\n" },
    Sample { name: "baby-sample-2", answer: 3, board: "3\n0 0 1\n0 0 0\n0 9 0\n" },
    Sample { name: "baby-sample-3", answer: 14, board: "4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4\n" },
    Sample {
        name: "baby-sample-4",
        answer: 60,
        board: "6\n5 4 3 2 3 4\n4 3 2 3 4 5\n3 2 9 5 6 6\n2 1 2 3 4 5\n3 2 1 6 5 4\n6 6 6 6 6 6\n",
    },
    Sample {
        name: "baby-sample-5",
        answer: 48,
        board: "6\n6 0 6 0 6 1\n0 0 0 0 0 2\n2 3 4 5 6 6\n0 0 0 0 0 2\n0 2 0 0 0 0\n3 9 3 0 0 1\n",
    },
    Sample {
        name: "baby-sample-6",
        answer: 39,
        board: "6\n1 1 1 1 1 1\n2 2 6 2 2 3\n2 2 5 2 2 3\n2 2 2 4 6 3\n0 0 0 0 0 6\n0 0 0 0 0 9\n",
    },
];
