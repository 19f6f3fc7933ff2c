//! The open-hand solver.

use rules::doudizhu::solver::{Solver, best_moves};
use rules::doudizhu::{Endgame, EndgameError, Position, Seat, Turn};

use super::{Make, NEVER, endgame, random_hands, seen, turn};

/// Plain minimax: the plays that the landlord needs against the longest defence, if any will do.
fn plays_needed(position: &Position) -> Option<u8> {
    let needs = (position.turns().into_iter()).map(|turn| plays_needed_after(position, turn));
    match position.trick.to_move {
        Seat::LANDLORD => needs.flatten().min(),
        _ => needs.collect::<Option<Vec<u8>>>()?.into_iter().max(),
    }
}

fn plays_needed_after(position: &Position, turn: Turn) -> Option<u8> {
    let by_landlord = position.trick.to_move == Seat::LANDLORD;
    match position.is_won_by(turn) {
        true => by_landlord.then_some(1),
        false => {
            Some(plays_needed(&position.after(turn))? + u8::from(by_landlord && turn.is_some()))
        }
    }
}

#[test]
fn the_solver_agrees_with_plain_minimax_on_every_move() {
    let mut verdicts = [0; 2];
    for seed in 0..150 {
        let sizes = [[5, 5, 0], [4, 3, 2], [6, 4, 0]][seed as usize % 3];
        let opening = Position::opening(random_hands(seed, sizes));
        for position in [opening, opening.after(opening.turns()[0])] {
            let ranking = Solver::new(NEVER).ranked(&position);
            let needed = plays_needed(&position);
            assert_eq!(plays_needed_after(&position, ranking.moves[0]), needed);
            for (index, &turn) in ranking.moves.iter().enumerate() {
                let wins = plays_needed_after(&position, turn).is_some()
                    == (position.trick.to_move == Seat::LANDLORD);
                let winning = ranking.winning.unwrap();
                assert_eq!(wins, index < winning, "{position:?} {turn:?}");
            }
            verdicts[usize::from(needed.is_some())] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 50), "{verdicts:?}");
}

#[test]
fn the_defence_punishes_a_wrong_lead() {
    let mut game = endgame("JK/Q/3");
    assert_eq!(
        best_moves(&seen(&game), NEVER).unwrap().moves[0],
        turn(&game, "K")
    );
    game.make(&turn(&game, "J")).unwrap();
    let ranking = best_moves(&seen(&game), NEVER).unwrap();
    assert_eq!(ranking.winning, Some(1));
    assert_eq!(ranking.moves[0], turn(&game, "Q"));
}

#[test]
fn a_stopped_solver_gives_no_verdict() {
    let game = endgame("3456899JJQQK22R/88899TTTJJQQKK");
    assert_eq!(best_moves(&seen(&game), &|| true).unwrap().winning, None);
}

#[test]
fn a_win_is_proved_although_the_other_turns_are_not() {
    let position = seen(&endgame("3456789TJQKABR/3344556677/8899TTJJ"))
        .position()
        .unwrap();
    let mut solver = Solver::at_the_table(NEVER);
    let winner = solver.winning_turn(&position).unwrap().unwrap();
    assert!(Solver::new(NEVER).ranked(&position).winning > Some(1));
    solver.limit_nodes(solver.nodes());
    let ranking = solver.ranked(&position);
    assert_eq!((ranking.moves[0], ranking.winning), (winner, Some(1)));
}

#[test]
fn a_whole_deal_gets_every_legal_turn_within_the_budget() {
    let game = endgame("34556799TJJQQQKAAABR/34456778889TTJA22/334566789TJQKKK22");
    let position = game.open_view(Seat::LANDLORD).position().unwrap();
    let mut solver = Solver::at_the_table(NEVER);
    solver.limit_nodes(50);
    let ranking = solver.ranked(&position);
    assert_eq!(ranking.moves.len(), position.turns().len());
    assert_eq!(ranking.winning, None);
    assert_eq!(solver.nodes(), 50);
}

#[test]
fn a_faulty_endgame_names_the_hand() {
    for (hands, at_fault) in [
        ("333/4/33", Some(2)),
        ("3X/4", Some(0)),
        ("34/ ", Some(1)),
        ("3/4/5/6", None),
    ] {
        let error: EndgameError = hands.parse::<Endgame>().unwrap_err();
        assert_eq!(error.hand(), at_fault, "{hands}");
    }
}
