//! The yardstick for chess: alpha-beta on the same library and scores, which records nothing.

use std::hint::black_box;
use std::time::Instant;

use cozy_chess::{Board, Piece};

/// Deep enough that it runs out of nodes before it is done.
const DEPTH: u32 = 7;
const WORTH: [(Piece, i32); 5] =
    [(Piece::Pawn, 1), (Piece::Knight, 3), (Piece::Bishop, 3), (Piece::Rook, 5), (Piece::Queen, 9)];

/// The time that it takes to visit so many nodes.
pub fn milliseconds(fen: &str, mut nodes: usize) -> f64 {
    let (board, start) = (fen.parse().expect("a whole FEN"), Instant::now());
    black_box(negamax(&board, DEPTH, -2000, 2000, &mut nodes));
    assert_eq!(nodes, 0);
    start.elapsed().as_secs_f64() * 1000.0
}

fn negamax(board: &Board, depth: u32, mut alpha: i32, beta: i32, nodes_left: &mut usize) -> i32 {
    *nodes_left -= 1;
    let mut moves = Vec::new();
    let mut can_move = false;
    board.generate_moves(|targets| {
        can_move = true;
        if depth > 0 {
            moves.extend(targets);
        }
        depth == 0
    });
    if !can_move {
        return if board.checkers().is_empty() { 0 } else { -1000 };
    } else if depth == 0 {
        let count = |side, piece| board.colored_pieces(side, piece).len() as i32;
        let side = board.side_to_move();
        return WORTH
            .iter()
            .map(|&(piece, worth)| worth * (count(side, piece) - count(!side, piece)))
            .sum();
    }
    for played in moves {
        if alpha >= beta || *nodes_left == 0 {
            break;
        }
        let mut next = board.clone();
        next.play_unchecked(played);
        alpha = alpha.max(-negamax(&next, depth - 1, -beta, -alpha, nodes_left));
    }
    alpha
}
