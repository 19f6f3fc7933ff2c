//! The editor's tools, layers and undo.

use rules::Rng;
use rules::sheep::drawing::{Drawing, Easel, Grid, Point, Tool};
use rules::sheep::{Layout, LayoutProblem, MAX_TILES, Place};

const TOOLS: [Tool; 6] = [
    Tool::Brush,
    Tool::Eraser,
    Tool::Rectangle,
    Tool::Select,
    Tool::Pin,
    Tool::Flip,
];

fn blank() -> Easel {
    Easel::new(Drawing::default())
}

fn with(places: &[Place]) -> Easel {
    Easel::new(Drawing::of(Layout::new(places.to_vec(), 3)))
}

/// Drags through the middles of the tiles with these corners.
fn stroke(easel: &mut Easel, tool: Tool, corners: &[(i32, i32)]) {
    let mut path = (corners.iter()).map(|&(x, y)| Point::new(x, y) + Point::TO_MIDDLE);
    easel.press(tool, path.next().unwrap());
    path.for_each(|point| easel.drag(point));
    easel.release();
}

fn places(easel: &Easel) -> Vec<Place> {
    easel.drawing().layout().places
}

fn corners(easel: &Easel) -> Vec<(i32, i32)> {
    places(easel).iter().map(|at| (at.x, at.y)).collect()
}

#[test]
fn a_tile_snaps_to_each_grid() {
    let snapped = Grid::ALL.map(|grid| grid.corner_for(Point::new(14, -1)));
    let expected = [Point::new(8, -8), Point::new(12, -4), Point::new(11, -4)];
    assert_eq!(snapped, expected);
}

#[test]
fn a_quick_and_shaky_drag_lays_a_straight_row_and_is_one_step() {
    let mut easel = blank();
    stroke(&mut easel, Tool::Brush, &[(4, 0), (13, 3), (29, -2)]);
    assert_eq!(corners(&easel), [(4, 0), (12, 0), (20, 0), (28, 0)]);
    easel.undo();
    assert_eq!((corners(&easel), easel.can_undo()), (vec![], false));
}

#[test]
fn a_stroke_that_changes_nothing_is_no_step() {
    let mut easel = with(&[Place::at(0, 0, 0)]);
    assert_eq!(easel.aim(Tool::Brush, Point::new(7, 3)), []);
    stroke(&mut easel, Tool::Brush, &[(4, 0)]);
    stroke(&mut easel, Tool::Eraser, &[(40, 0)]);
    assert_eq!((corners(&easel), easel.can_undo()), (vec![(0, 0)], false));
}

#[test]
fn a_rectangle_ends_where_it_is_released_and_spares_other_tiles() {
    let mut easel = with(&[Place::at(12, 8, 0)]);
    stroke(&mut easel, Tool::Rectangle, &[(16, 8), (80, 80), (0, 0)]);
    assert_eq!(corners(&easel), [(0, 0), (8, 0), (16, 0), (0, 8), (12, 8)]);
}

#[test]
fn drawing_stops_at_the_limit_on_tiles() {
    let mut easel = blank();
    stroke(&mut easel, Tool::Rectangle, &[(0, 0), (1 << 30, 1 << 30)]);
    easel.edit(Drawing::duplicate_layer);
    stroke(&mut easel, Tool::Brush, &[(-80, -80)]);
    assert_eq!(easel.drawing().tile_count(), MAX_TILES);
}

#[test]
fn mirrors_repeat_painting_and_erasing() {
    let mut easel = blank();
    easel.set_mirror(true, true);
    stroke(&mut easel, Tool::Brush, &[(0, 8)]);
    assert_eq!(corners(&easel), [(0, 8), (56, 8), (0, 48), (56, 48)]);
    stroke(&mut easel, Tool::Brush, &[(28, 28)]);
    stroke(&mut easel, Tool::Eraser, &[(56, 48)]);
    assert_eq!(corners(&easel), [(28, 28)]);
}

#[test]
fn a_mirror_is_put_up_in_the_middle_of_the_drawing() {
    let mut easel = with(&[Place::at(100, 0, 0), Place::at(140, 0, 0)]);
    easel.set_mirror(true, false);
    stroke(&mut easel, Tool::Brush, &[(108, 8)]);
    assert_eq!(corners(&easel)[2..], [(108, 8), (132, 8)]);
}

#[test]
fn a_selection_moves_and_an_overlap_is_a_problem_to_mend() {
    let mut easel = with(&[0, 8, 24].map(|x| Place::at(x, 0, 0)));
    stroke(&mut easel, Tool::Select, &[(-8, -8), (8, 0)]);
    stroke(&mut easel, Tool::Select, &[(0, 0), (30, 30), (13, 1)]);
    assert_eq!(corners(&easel), [(12, 0), (20, 0), (24, 0)]);
    let overlap = LayoutProblem::Overlap { place: 2, other: 1 };
    assert_eq!(easel.drawing().layout().problems(), [overlap]);
    easel.shift(Point::new(0, 2));
    assert_eq!(corners(&easel), [(24, 0), (12, 8), (20, 8)]);
    easel.delete_selection();
    assert_eq!(corners(&easel), [(24, 0)]);
}

#[test]
fn the_first_tile_of_a_stroke_decides_between_fixing_and_freeing() {
    let mut easel = with(&[0, 8, 16].map(|x| Place::at(x, 0, 0)));
    easel.animal = 5;
    for tool in [Tool::Pin, Tool::Flip] {
        stroke(&mut easel, tool, &[(0, 0), (16, 0)]);
        stroke(&mut easel, tool, &[(8, 0), (16, 0)]);
    }
    let marks: Vec<_> = (places(&easel).iter())
        .map(|at| (at.kind, at.hidden))
        .collect();
    assert_eq!(marks, [(Some(5), true), (None, false), (None, false)]);
}

#[test]
fn layers_are_copied_shifted_reordered_hidden_and_removed() {
    let mut easel = with(&[Place::at(0, 0, 0)]);
    easel.edit(Drawing::duplicate_layer);
    easel.shift(Point::new(1, -1));
    easel.edit(|drawing| drawing.reorder_layer(-1));
    easel.edit(Drawing::add_layer);
    easel.edit(|drawing| drawing.show_layer(0, false));
    assert_eq!(places(&easel), [Place::at(4, -4, 0), Place::at(0, 0, 2)]);
    easel.edit(Drawing::remove_layer);
    assert_eq!(places(&easel), [Place::at(4, -4, 0), Place::at(0, 0, 1)]);
    for _ in 0..3 {
        easel.edit(Drawing::remove_layer);
    }
    assert_eq!(
        (easel.drawing().layers().len(), places(&easel)),
        (1, vec![])
    );
}

#[test]
fn a_run_of_typing_is_one_step() {
    let mut easel = blank();
    for letter in "茶馆".chars() {
        easel.type_in(|drawing| drawing.name.push(letter));
    }
    easel.undo();
    assert_eq!((&*easel.drawing().name, easel.can_undo()), ("", false));
    easel.redo();
    assert_eq!(easel.drawing().name, "茶馆");
}

#[test]
fn tiles_at_the_ends_of_the_number_line_can_be_mended() {
    let far = Place::at(i32::MAX, i32::MIN, 0);
    let mut easel = with(&[far, Place::at(0, 0, 1)]);
    easel.set_mirror(true, true);
    easel.select_place(far);
    easel.shift(Point::new(1, -1));
    easel.delete_selection();
    for tool in TOOLS {
        stroke(
            &mut easel,
            tool,
            &[(i32::MIN, i32::MAX), (i32::MAX, 1 << 30)],
        );
    }
    assert_eq!(places(&easel), [Place::at(0, 0, 1)]);
}

#[test]
fn every_one_of_thousands_of_steps_is_undone_and_redone() {
    let mut rng = Rng::new(1);
    let mut easel = blank();
    let look = |easel: &Easel| easel.drawing().layers().to_vec();
    let mut states = vec![look(&easel)];
    while states.len() < 2000 {
        let before = easel.drawing().clone();
        let path = [(); 2].map(|()| (rng.below(40) as i32, rng.below(40) as i32));
        easel.grid = Grid::ALL[rng.below(3)];
        match rng.below(12) {
            0 => easel.edit(Drawing::duplicate_layer),
            1 => easel.edit(Drawing::remove_layer),
            2 => easel.shift(Point::new(1, 0)),
            3 => easel.delete_selection(),
            4 => easel.set_mirror(rng.below(2) == 0, rng.below(2) == 0),
            _ => stroke(&mut easel, TOOLS[rng.below(TOOLS.len())], &path),
        }
        if *easel.drawing() != before {
            states.push(look(&easel));
        }
    }
    for state in states.iter().rev().skip(1) {
        easel.undo();
        assert_eq!(look(&easel), *state);
    }
    assert!(!easel.can_undo());
    for state in &states[1..] {
        easel.redo();
        assert_eq!(look(&easel), *state);
    }
    easel.undo();
    easel.edit(Drawing::add_layer);
    assert!(!easel.can_redo());
}
